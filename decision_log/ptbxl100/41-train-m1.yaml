format: 1
step: train-m1
data: real
decision: Score each of folds 1-8 with a fit that left it out, and fold 9 with a fit on all eight. Scores
  are means over seeds.
rule: The settings are fixed in the config, not searched here. The shipped ones are as published, and
  were tuned on folds 1-8. A fit whose gate is empty scores every record 0.
oof_ap_by_seed:
  nested:
  - 0.2199
  pooled:
  - 0.2886
parameters:
  detector: m1
  representation: m1
  learner: trees
  learner_settings:
    depth: 2
    learning_rate: 0.05
    rounds: 200
    row_share: 0.8
    column_share: 0.8
    l2_penalty: 2.0
    min_leaf_weight: 3.0
    calibration_folds: null
  seeds:
  - 42
  max_features: 35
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
results:
  m1/fits.csv: 12a416e5c50b5496
working_files:
  models: 9a342dfe2b8acc11
  held_out_scores: 8911c97e4b30d014
  detector: 3d88ed838c6a55f3
