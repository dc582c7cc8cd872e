format: 1
step: analysis-false_alarms
data: real
decision: 0 of 4 false alarms are positive under the inclusive label. No label is changed.
rule: Negatives that the nested vote flags at its best-F1 threshold, by their own codes.
parameters:
  label_rule:
    WPW: 50.0
    '74390002': 100.0
    '195060002': 100.0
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
  analyses/false_alarms.csv: 0d9803fe6146ff81
  analyses/false_alarms_cases.csv: 44f1bd29d7b56f49
