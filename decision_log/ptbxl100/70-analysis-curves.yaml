format: 1
step: analysis-curves
data: real
decision: Trace the curves from the nested out-of-fold scores.
rule: One row for each score at which recall rises. AP is the area under those steps.
parameters:
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  labels:
    development_labels: 95031746bbc9c0da
    test_labels: f90c80ecae27ee3a
  vote:
    oof_scores.csv: 6d093fdb04da6f57
    oof_scores_pooled.csv: 8d8ce41d43fedb32
    validation_scores.csv: 6e707dae28001e8f
    levels.csv: cd1346f76b7260ad
    reference: 662bdb48b8c607e7
results:
  analyses/curves.csv: 3dc64776b43a003b
