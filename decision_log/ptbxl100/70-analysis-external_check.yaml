format: 1
step: analysis-external_check
data: real
decision: '0 of 813 external records reach high or above. Positives among all of them: 0.'
rule: The frozen vote and levels. With few or no positives, this checks false alarms and says nothing
  of sensitivity. Shares have Wilson intervals.
unreadable_and_left_out: 1
parameters:
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  vote:
    oof_scores.csv: 6d093fdb04da6f57
    oof_scores_pooled.csv: 8d8ce41d43fedb32
    validation_scores.csv: 6e707dae28001e8f
    levels.csv: cd1346f76b7260ad
    reference: 662bdb48b8c607e7
  external:
    external_scores.csv: 01dffdaacb06b0c2
    external_faults.csv: 083369a8a83b458f
  catalogue-chapman_sample:
    catalogue: 583af2bf5ec59ed7
  catalogue-georgia_sample:
    catalogue: 113cea125f8a1bf5
  catalogue-ningbo_sample:
    catalogue: 4d0e77919f7bfc43
  catalogue-shaoxing_sample:
    catalogue: e79e832f53fb3ec0
results:
  analyses/external_check.csv: 4dfcfd84f63fe7c1
