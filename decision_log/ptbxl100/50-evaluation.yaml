format: 1
step: evaluation
data: real
decision: The headline is nested out-of-fold AP. Pooled AP selects features on the folds that it scores,
  as the published study did.
rule: 95% percentile intervals resample patients, those with a positive record apart from the rest. Counts
  are at the threshold that maximises out-of-fold F1.
ap:
  oof, nested:
    m1: 0.220 (0.121 to 0.363)
    m2: 0.556 (0.387 to 0.701)
    m3: 0.699 (0.550 to 0.828)
    m4: 0.723 (0.588 to 0.836)
    m5: 0.536 (0.376 to 0.678)
    m7: 0.678 (0.527 to 0.801)
    vote: 0.747 (0.615 to 0.858)
  oof, pooled:
    m1: 0.289 (0.162 to 0.461)
    m2: 0.577 (0.417 to 0.717)
    m3: 0.701 (0.551 to 0.826)
    m4: 0.740 (0.611 to 0.846)
    m5: 0.527 (0.365 to 0.675)
    m7: 0.678 (0.527 to 0.801)
    vote: 0.747 (0.614 to 0.857)
  validation, nested:
    m1: 0.549 (0.188 to 0.917)
    m2: 0.315 (0.045 to 0.710)
    m3: 0.397 (0.059 to 0.767)
    m4: 0.788 (0.456 to 1.000)
    m5: 0.352 (0.065 to 0.761)
    m7: 0.520 (0.226 to 0.897)
    vote: 0.627 (0.307 to 0.958)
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
  metrics.csv#oof,validation: aca2607da2d5c1f8
