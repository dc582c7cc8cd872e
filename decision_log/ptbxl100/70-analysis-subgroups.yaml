format: 1
step: analysis-subgroups
data: real
decision: The vote's AP runs from 0.454 to 0.912 over 10 subgroups.
rule: Nested scores, in subgroups with 3 positive patients or more. AP rises with prevalence, so AUC is
  beside it. A masked or unknown age is in no band.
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
  analyses/subgroups.csv: f032325d9411b4ad
