format: 1
step: train-m2
data: real
decision: Score each of folds 1-8 with a fit that left it out, and fold 9 with a fit on all eight. Scores
  are means over seeds.
rule: The settings are fixed in the config, not searched here. The shipped ones are as published, and
  were tuned on folds 1-8. A fit whose gate is empty scores every record 0.
oof_ap_by_seed:
  nested:
  - 0.5555
  pooled:
  - 0.5772
parameters:
  detector: m2
  representation: m2
  learner: trees
  learner_settings:
    depth: 2
    learning_rate: 0.03
    rounds: 300
    row_share: 0.8
    column_share: 0.8
    l2_penalty: 2.0
    min_leaf_weight: 3.0
    calibration_folds: null
  seeds:
  - 42
  max_features: 164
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
results:
  m2/fits.csv: 6e7b31be6931eaeb
working_files:
  models: 61cf28a5cba999fa
  held_out_scores: 98f96805927bf468
  detector: 7585b285f7982734
