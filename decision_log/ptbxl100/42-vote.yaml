format: 1
step: vote
data: real
decision: Vote with m3 and m4; flag at 0.9963543 or above.
rule: The vote is the mean of the members' percentiles among their nested out-of-fold scores. Thresholds
  maximise F1 on those scores. A level starts at the lowest vote that meets its precision there, and is
  reported on records that did not set it.
level_starts:
  low: 0.7701229
  moderate: 0.9737054
  high: 0.9953783
  very_high: 0.9973303
thresholds:
  m1: 0.8892134
  m2: 0.9087809
  m3: 0.4742561
  m4: 0.7503193
  m5: 0.8423218
  m7: 0.701031
  vote: 0.9963543
not_run: []
parameters:
  vote:
    members:
    - m3
    - m4
    level_precisions:
      low: 0.02
      moderate: 0.3
      high: 0.75
      very_high: 0.9
inputs:
  labels:
    development_labels: 6c743d475c7d1fb0
    test_labels: e4bcfcc636976da5
  train-m1:
    m1/fits.csv: 12a416e5c50b5496
    models: 9a342dfe2b8acc11
    held_out_scores: 8911c97e4b30d014
    detector: 3d88ed838c6a55f3
  train-m2:
    m2/fits.csv: 6e7b31be6931eaeb
    models: 9924360432f62a56
    held_out_scores: e2c8c43dcc53b387
    detector: d35ce06be00dc373
  train-m3:
    m3/fits.csv: 37afddc2df871190
    models: 86b7bb0ebddb6f7c
    held_out_scores: 42982db0dea94fb7
    detector: e6cb507a55c1cdca
  train-m4:
    m4/fits.csv: cfb9b7846c5e2d6b
    models: 1221f0feb391115d
    held_out_scores: 7679d0b6651bb347
    detector: dab7dabe2dda2711
  train-m5:
    m5/fits.csv: 0384bbd8af7fdd5d
    models: 3db9f8a1752a1598
    held_out_scores: 0b57b87b9fab0392
    detector: 37cb643cf826d6a2
  train-m7:
    m7/fits.csv: dcdf2d6e6afab2d1
    models: e23a9b67a878059d
    held_out_scores: 22392de4617d6e13
    detector: 4974151d96cd159f
results:
  oof_scores.csv: 01143cbd764cf8f6
  oof_scores_pooled.csv: bdd129f22b291fe8
  validation_scores.csv: 6563860cc117551a
  levels.csv: b1a4d134def5ebc1
working_files:
  reference: cf81a0ed08f4b0aa
