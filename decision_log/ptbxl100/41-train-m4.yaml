format: 1
step: train-m4
data: real
decision: Score each of folds 1-8 with a fit that left it out, and fold 9 with a fit on all eight. Scores
  are means over seeds.
rule: The settings are fixed in the config, not searched here. The shipped ones are as published, and
  were tuned on folds 1-8. A fit whose gate is empty scores every record 0.
oof_ap_by_seed:
  nested:
  - 0.723
  pooled:
  - 0.7398
parameters:
  detector: m4
  representation: m4
  learner: trees
  learner_settings:
    depth: 3
    learning_rate: 0.1
    rounds: 200
    row_share: 0.8
    column_share: 0.8
    l2_penalty: 2.0
    min_leaf_weight: 3.0
    calibration_folds: null
  seeds:
  - 42
  max_features: 220
inputs:
  labels:
    development_labels: 95031746bbc9c0da
    test_labels: f90c80ecae27ee3a
  features-m4:
    features: aac224731541d571
    names: c7e616b910feda5c
  gate-m4:
    m4/selection.csv: 555901b2394c16c6
    ranking: 3c7a258e9aad13af
results:
  m4/fits.csv: cfb9b7846c5e2d6b
working_files:
  models: 9dcabeca01caab5e
  held_out_scores: 7679d0b6651bb347
  detector: dab7dabe2dda2711
