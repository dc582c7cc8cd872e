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
    m2: 0.551 (0.379 to 0.697)
    m3: 0.697 (0.546 to 0.824)
    m4: 0.723 (0.588 to 0.836)
    m5: 0.536 (0.376 to 0.678)
    m7: 0.684 (0.534 to 0.811)
    vote: 0.746 (0.612 to 0.857)
  oof, pooled:
    m1: 0.289 (0.162 to 0.461)
    m2: 0.575 (0.415 to 0.716)
    m3: 0.709 (0.559 to 0.830)
    m4: 0.740 (0.611 to 0.846)
    m5: 0.527 (0.365 to 0.675)
    m7: 0.684 (0.534 to 0.811)
    vote: 0.754 (0.620 to 0.863)
  validation, nested:
    m1: 0.549 (0.188 to 0.917)
    m2: 0.315 (0.045 to 0.710)
    m3: 0.397 (0.059 to 0.767)
    m4: 0.788 (0.456 to 1.000)
    m5: 0.352 (0.065 to 0.761)
    m7: 0.732 (0.381 to 1.000)
    vote: 0.627 (0.307 to 0.958)
parameters:
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  vote:
    oof_scores.csv: 01143cbd764cf8f6
    oof_scores_pooled.csv: bdd129f22b291fe8
    validation_scores.csv: 6563860cc117551a
    levels.csv: b1a4d134def5ebc1
    reference: cf81a0ed08f4b0aa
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
  metrics.csv#oof,validation: 787156b91dc9d02d
