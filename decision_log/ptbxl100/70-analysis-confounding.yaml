format: 1
step: analysis-confounding
data: real
decision: Among true negatives, the vote's AUC is 0.547 (0.537 to 0.557) for device CS100.
rule: 'AUC of nested scores for one group against the rest: the configured one, or else the one with most
  positives. 0.5 means no trace of it. The last row of each is the AUC for the label that the group alone
  would give.'
parameters:
  groups:
    column: device
    value: CS100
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
  analyses/confounding.csv: 629b97d66d3b3bf0
