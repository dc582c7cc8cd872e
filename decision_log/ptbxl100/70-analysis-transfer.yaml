format: 1
step: analysis-transfer
data: real
decision: In 8 of 10 transfers, AP is below the jointly trained model's on the same records.
rule: Select without coherence and train on the source's folds 1-8; score the target's, less any patient
  of the source. The difference is from the frozen model, which trained on both groups and so on more
  positives. Lift is AP over prevalence. Score scale is the raw score's 99th percentile; the source's
  is from the unseen fold 9.
target_records_left_out_as_their_patient_is_in_the_source:
  not CS100: 16
  CS100: 11
parameters:
  groups:
    column: device
    value: CS100
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  labels:
    development_labels: 95031746bbc9c0da
    test_labels: f90c80ecae27ee3a
  features-m1:
    features: 5a40ef036f62007f
    names: ac10a7779a7610d5
  gate-m1:
    m1/selection.csv: c964c64ef838e49b
    ranking: 63f2be373ad334b1
  train-m1:
    m1/fits.csv: 12a416e5c50b5496
    models: 9a342dfe2b8acc11
    held_out_scores: 8911c97e4b30d014
    detector: 3d88ed838c6a55f3
  features-m2:
    features: 8caefac4d52a89df
    names: 81574731875f31fd
  gate-m2:
    m2/selection.csv: 7c59bfef90f6f7d4
    ranking: 83eca469324f5250
  train-m2:
    m2/fits.csv: 6e7b31be6931eaeb
    models: 61cf28a5cba999fa
    held_out_scores: 98f96805927bf468
    detector: 7585b285f7982734
  features-m3:
    features: a4815d0d2fd2e613
    names: 69b19aa280288d81
  gate-m3:
    m3/selection.csv: 9aa258227c2a3cbf
    ranking: b4327d8aa842c37f
  train-m3:
    m3/fits.csv: 37afddc2df871190
    models: d712547140a5215f
    held_out_scores: 5621a39a6c399665
    detector: a9473e1b30c74a56
  features-m4:
    features: aac224731541d571
    names: c7e616b910feda5c
  gate-m4:
    m4/selection.csv: 555901b2394c16c6
    ranking: 3c7a258e9aad13af
  train-m4:
    m4/fits.csv: cfb9b7846c5e2d6b
    models: 9dcabeca01caab5e
    held_out_scores: 7679d0b6651bb347
    detector: dab7dabe2dda2711
  features-m5:
    features: 3d394f5b55443433
    names: a2827ef73143c1f2
  gate-m5:
    m5/selection.csv: f7395ea2cddac486
    ranking: eae953ad32e56d3f
  train-m5:
    m5/fits.csv: 0384bbd8af7fdd5d
    models: 6a03f45ee17812cc
    held_out_scores: 0e1dbc3e4f4dcd7f
    detector: 4de05fd7299c429c
  vote:
    oof_scores.csv: 6d093fdb04da6f57
    oof_scores_pooled.csv: 8d8ce41d43fedb32
    validation_scores.csv: 6e707dae28001e8f
    levels.csv: cd1346f76b7260ad
    reference: 662bdb48b8c607e7
results:
  analyses/transfer.csv: e79ab45b5d0b1fe3
