format: 1
step: analysis-cohort
data: real
decision: '70 of 21,799 records are positive: 1 in 311.'
rule: All ten folds, from the corpora's tables; no signal is read. A diagnosis counts at any likelihood,
  and is listed if it reaches 1% of either class. Masked ages are left out.
parameters:
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  labels:
    development_labels: 95031746bbc9c0da
    test_labels: f90c80ecae27ee3a
results:
  analyses/cohort.csv: b838797f0bf0d91d
  analyses/cohort_diagnoses.csv: 3fe7a7ce2d12be35
