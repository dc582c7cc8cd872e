format: 1
step: analysis-workload
data: real
decision: Reading high and above costs 3.1 reviews per 1,000 records and finds 68% of the positives.
rule: The value is reviews per 1,000 at a level or above. Each fold is judged by levels that the other
  folds set. Wilson intervals count records as independent.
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
  analyses/workload.csv: 7b5f07967917e310
