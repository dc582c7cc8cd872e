format: 1
step: labels
data: real
decision: 70 of 21,799 records are positive under the strict rule.
rule: Positive if the record has one of the rule's codes at its likelihood or above.
alternatives:
  strict:
    positives: 70
  inclusive:
    positives: 79
positives_by_fold:
  ptbxl: 8 8 8 4 7 7 8 7 6 7
parameters:
  labels:
    rule: strict
    rules:
      strict:
        WPW: 100.0
        '74390002': 100.0
      inclusive:
        WPW: 50.0
        '74390002': 100.0
        '195060002': 100.0
inputs:
  folds:
    folds.csv: 2f5c6ca1d9bc9342
working_files:
  development_labels: 95031746bbc9c0da
  test_labels: f90c80ecae27ee3a
