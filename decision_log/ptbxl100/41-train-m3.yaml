format: 1
step: train-m3
data: real
decision: Score each of folds 1-8 with a fit that left it out, and fold 9 with a fit on all eight. Scores
  are means over seeds.
rule: The settings are fixed in the config, not searched here. The shipped ones are as published, and
  were tuned on folds 1-8. A fit whose gate is empty scores every record 0.
oof_ap_by_seed:
  nested:
  - 0.6994
  pooled:
  - 0.7015
parameters:
  detector: m3
  representation: m3
  learner: trees
  learner_settings:
    depth: 4
    learning_rate: 0.1
    rounds: 200
    row_share: 0.8
    column_share: 0.8
    l2_penalty: 2.0
    min_leaf_weight: 3.0
    calibration_folds: null
  seeds:
  - 42
  max_features: 500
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
results:
  m3/fits.csv: 37afddc2df871190
working_files:
  models: d712547140a5215f
  held_out_scores: 5621a39a6c399665
  detector: a9473e1b30c74a56
