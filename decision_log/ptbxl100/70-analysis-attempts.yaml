format: 1
step: analysis-attempts
data: real
decision: 'Of the 5 attempts that were run, these gain AP with an interval above zero and no pooled selection:
  none.'
rule: The difference in out-of-fold AP, paired over patient resamples. Pretraining is set against the
  same network from scratch, on folds 1-4.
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
  analysis-unions:
    analyses/unions.csv: 323a523942f1cd1a
    analyses/unions_scores.csv: a94fbecd324a929d
    analyses/unions_scores_pooled.csv: 5272c63794832607
  analysis-pretraining:
    analyses/pretraining.csv: 2724ba6b0864464a
results:
  analyses/attempts.csv: fd78b1dba632ee5d
