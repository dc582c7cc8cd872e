format: 1
step: analysis-misses
data: real
decision: The vote misses 20 of 57 positives; 13 of those have a label that no person validated.
rule: Causes are exclusive, in the order listed, and need a corpus that records validation. A cause explains
  misses only if it is rarer among detections.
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
  analysis-errors:
    analyses/errors.csv: 7a3e847b21ac587e
    analyses/errors_cases.csv: eb8d85197915139c
results:
  analyses/misses.csv: 04102092d7ffd048
  analyses/misses_cases.csv: 2a014f1a62b99900
  analyses/misses_heart_rate.csv: 10708d094f8b5ff9
