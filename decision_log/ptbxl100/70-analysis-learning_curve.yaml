format: 1
step: analysis-learning_curve
data: real
decision: With a fixed evaluation set, going from 50% to all of the training positives changes the vote's
  AP by 0.062 (0.015 to 0.123).
rule: Positive patients are drawn within each corpus. Each fit repeats the gate on its own folds, keeps
  K and the tree settings, and trains on up to 2,000 negatives; all negatives are scored. The shrinking
  kinds drop the removed positives from evaluation, as published, and fixed features are the pooled selection.
  The curve's intervals resample seeds. An empty gate scores its fold 0.
fits_with_empty_gate:
  m3:
    10%: 40 of 64
    20%: 6 of 64
  m4:
    10%: 47 of 64
    20%: 9 of 64
    30%: 2 of 64
not_estimable_as_a_training_group_has_no_positives: []
parameters:
  percents:
  - 10
  - 20
  - 30
  - 40
  - 50
  - 60
  - 70
  - 80
  - 90
  - 100
  training_negatives: 2000
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  labels:
    development_labels: 95031746bbc9c0da
    test_labels: f90c80ecae27ee3a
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
  vote:
    oof_scores.csv: 6d093fdb04da6f57
    oof_scores_pooled.csv: 8d8ce41d43fedb32
    validation_scores.csv: 6e707dae28001e8f
    levels.csv: cd1346f76b7260ad
    reference: 662bdb48b8c607e7
results:
  analyses/learning_curve.csv: 2c64050bca724e68
  analyses/learning_curve_gains.csv: 6074723101cf1e44
  analyses/learning_curve_runs.csv: 747a94f1b22662c7
