format: 1
step: train-m5
data: real
decision: Score each of folds 1-8 with a fit that left it out, and fold 9 with a fit on all eight. Scores
  are means over seeds.
rule: The settings are fixed in the config, not searched here. The shipped ones are as published, and
  were tuned on folds 1-8. A fit whose gate is empty scores every record 0.
oof_ap_by_seed:
  nested:
  - 0.5358
  pooled:
  - 0.5266
parameters:
  detector: m5
  representation: m5
  learner: trees
  learner_settings:
    depth: 2
    learning_rate: 0.03
    rounds: 200
    row_share: 0.8
    column_share: 0.8
    l2_penalty: 2.0
    min_leaf_weight: 3.0
    calibration_folds: null
  seeds:
  - 42
  max_features: 443
inputs:
  labels:
    development_labels: 6c743d475c7d1fb0
    test_labels: e4bcfcc636976da5
  features-m5:
    features: 87cf6681b14d957a
    names: a2827ef73143c1f2
  gate-m5:
    m5/selection.csv: f7395ea2cddac486
    ranking: eae953ad32e56d3f
results:
  m5/fits.csv: 0384bbd8af7fdd5d
working_files:
  models: 3db9f8a1752a1598
  held_out_scores: 0b57b87b9fab0392
  detector: 37cb643cf826d6a2
