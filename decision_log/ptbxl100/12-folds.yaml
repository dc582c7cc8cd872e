format: 1
step: folds
data: real
decision: Folds 1-8 are for development, fold 9 for validation and fold 10 for the test.
rule: A corpus keeps its publishers' folds; any other is split by patient, stratified on the label in
  `stratify_by`. A patient in two folds stops the study.
counts:
  records: 21799
  positives: 70
  folds_digest: 2f5c6ca1d9bc9342
positives_by_fold:
  ptbxl: 8 8 8 4 7 7 8 7 6 7
parameters:
  stratify_by:
    WPW: 100.0
    '74390002': 100.0
  seed: 42
inputs:
  catalogue-ptbxl:
    catalogue: a6a65419f851660e
results:
  folds.csv: 2f5c6ca1d9bc9342
