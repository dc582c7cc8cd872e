# Two simulated hospitals, offline. Nothing that this study reports is about real patients.
study: demo
mirrors: []

simulation:
  seed: 1
  ptbxl_records: 200
  ptbxl_positives: 20
  csn_records: 200
  csn_positives: 20
  georgia_records: 20
expected: {records: 400, positives: 40, folds_digest: "c62e3353d03c55aa"}

shards: 2
detector_settings:
  m1: {sweep: &shallow_sweep {feature_counts: [5, 10, 20], grid: [[2, 0.05, 100]]}}
  m2: {sweep: *shallow_sweep}
  m3: {sweep: &deep_sweep {feature_counts: [20, 80], grid: [[2, 0.05, 100], [3, 0.1, 100]]}}
  m4: {sweep: *deep_sweep}
  m5: {sweep: *deep_sweep}
  m7: {seeds: [0], network: {max_epochs: 10}}
vote:
  level_precisions: {low: 0.15}

analyses:
  feature_counts: [5, 20, 80]
  training_negatives: 200
  curve_percents: [50, 75]
  curve_seeds: 2
  network_curve_percents: [50]
  network_curve_splits: 2
  shuffles: 4
  controlled_detectors: [m4]
  forest_trees: 10
  filters: {none: null, to_75_hz: null}
  unions:
    union: &small_union {max_features: 40, trees: {rounds: 60}}
    union_with_intervals: *small_union
  pretraining: {epochs: 2, seeds: [0, 1]}
  plates: 3

delineation:
  unlabelled_strips: 200
  peers: [prominence]
  vit: {width: 32, depth: 1, heads: 2, decoder_width: 32}
  seeds: [0]
  pretraining_schedule: {steps: 10, batch_strips: 16}
  grid_schedule: {steps: 40, batch_strips: 8, learning_rate: 0.01}
  candidates: {mixed: null}
  candidate_schedule: {steps: 60, batch_strips: 16}
