format: 1
step: analysis-learner_controls
data: real
decision: 'Keep boosted trees. Against them, 5 of 6 changes in AP have an interval that excludes zero:
  m2, forest, -0.117; m2, logistic, -0.111; m3, forest, -0.117; m3, logistic, -0.079; m4, logistic, -0.177.'
rule: Each control gets a fit's nested features, as ranks, with balanced classes. It is tuned for AP on
  a two-way split of that fit's training patients.
searched:
  forest:
    min_samples_leaf:
    - 1
    - 5
    - 20
  logistic:
    C:
    - 0.001
    - 0.01
    - 0.1
chosen_by_fit:
  m2 forest: 20 5 5 5 5 5 5 5
  m2 logistic: 0.001 0.1 0.1 0.01 0.1 0.001 0.1 0.001
  m3 forest: 5 5 5 5 5 1 5 5
  m3 logistic: 0.1 0.1 0.1 0.1 0.01 0.1 0.1 0.001
  m4 forest: 1 1 1 1 1 1 1 1
  m4 logistic: 0.01 0.01 0.01 0.1 0.01 0.1 0.01 0.001
parameters:
  forest_trees: 100
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  labels:
    development_labels: 95031746bbc9c0da
    test_labels: f90c80ecae27ee3a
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
  vote:
    oof_scores.csv: 6d093fdb04da6f57
    oof_scores_pooled.csv: 8d8ce41d43fedb32
    validation_scores.csv: 6e707dae28001e8f
    levels.csv: cd1346f76b7260ad
    reference: 662bdb48b8c607e7
results:
  analyses/learner_controls.csv: 62e1425802a8f2a2
