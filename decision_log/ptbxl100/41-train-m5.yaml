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
    development_labels: 95031746bbc9c0da
    test_labels: f90c80ecae27ee3a
  features-m5:
    features: 3d394f5b55443433
    names: a2827ef73143c1f2
  gate-m5:
    m5/selection.csv: f7395ea2cddac486
    ranking: eae953ad32e56d3f
results:
  m5/fits.csv: 0384bbd8af7fdd5d
working_files:
  models: 6a03f45ee17812cc
  held_out_scores: 0e1dbc3e4f4dcd7f
  detector: 4de05fd7299c429c
