format: 1
step: vote
data: real
decision: Vote with m3 and m4; flag at 0.9973878 or above.
rule: The vote is the mean of the members' percentiles among their nested out-of-fold scores. Thresholds
  maximise F1 on those scores. A level starts at the lowest vote that meets its precision there, and is
  reported on records that did not set it.
level_starts:
  low: 0.7729935
  moderate: 0.9731312
  high: 0.9955793
  very_high: 0.9973878
thresholds:
  m1: 0.8892134
  m2: 0.9059126
  m3: 0.5713689
  m4: 0.7503193
  m5: 0.8423218
  m7: 0.7141534
  vote: 0.9973878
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
    development_labels: 95031746bbc9c0da
    test_labels: f90c80ecae27ee3a
  train-m1:
    m1/fits.csv: 12a416e5c50b5496
    models: 9a342dfe2b8acc11
    held_out_scores: 8911c97e4b30d014
    detector: 3d88ed838c6a55f3
  train-m2:
    m2/fits.csv: 6e7b31be6931eaeb
    models: 61cf28a5cba999fa
    held_out_scores: 98f96805927bf468
    detector: 7585b285f7982734
  train-m3:
    m3/fits.csv: 37afddc2df871190
    models: d712547140a5215f
    held_out_scores: 5621a39a6c399665
    detector: a9473e1b30c74a56
  train-m4:
    m4/fits.csv: cfb9b7846c5e2d6b
    models: 9dcabeca01caab5e
    held_out_scores: 7679d0b6651bb347
    detector: dab7dabe2dda2711
  train-m5:
    m5/fits.csv: 0384bbd8af7fdd5d
    models: 6a03f45ee17812cc
    held_out_scores: 0e1dbc3e4f4dcd7f
    detector: 4de05fd7299c429c
  train-m7:
    m7/fits.csv: 9bf2ec42898dff04
    models: 3a0d3126309a8482
    held_out_scores: 3f1680a64f8435c5
    detector: 6d2270b65475d264
results:
  oof_scores.csv: 6d093fdb04da6f57
  oof_scores_pooled.csv: 8d8ce41d43fedb32
  validation_scores.csv: 6e707dae28001e8f
  levels.csv: cd1346f76b7260ad
working_files:
  reference: 662bdb48b8c607e7
