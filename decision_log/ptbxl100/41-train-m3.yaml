format: 1
step: train-m3
data: real
decision: Score each of folds 1-8 with a fit that left it out, and fold 9 with a fit on all eight. Scores
  are means over seeds.
rule: The settings are fixed in the config, not searched here. The shipped ones are as published, and
  were tuned on folds 1-8. A fit whose gate is empty scores every record 0.
oof_ap_by_seed:
  nested:
  - 0.6968
  pooled:
  - 0.7091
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
    development_labels: 6c743d475c7d1fb0
    test_labels: e4bcfcc636976da5
  features-m3:
    features: f6ce8a75e453928d
    names: 69b19aa280288d81
  gate-m3:
    m3/selection.csv: fa6237d533fa968d
    ranking: b4327d8aa842c37f
results:
  m3/fits.csv: 37afddc2df871190
working_files:
  models: 86b7bb0ebddb6f7c
  held_out_scores: 42982db0dea94fb7
  detector: e6cb507a55c1cdca
