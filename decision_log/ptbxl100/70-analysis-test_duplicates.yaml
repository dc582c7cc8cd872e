format: 1
step: analysis-test_duplicates
data: real
decision: 'Not run: the test fold has not been opened.'
rule: An analysis whose input is absent gives no figure.
not_run: the test fold has not been opened
parameters:
  not_run: the test fold has not been opened
  evaluation:
    resamples: 2000
    seed: 42
results:
  analyses/test_duplicates.csv: e15ea9432ec92d4f
