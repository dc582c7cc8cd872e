# The `paper` study, and the base of every other. README.md in this folder describes each setting.
study: paper

data_dir: data
mirrors:
  - https://physionet-open.s3.amazonaws.com
  - https://physionet.org/files
download_workers: 8
default_target: test
contact_reason: null

corpora: [ptbxl, csn]
external_corpora: [georgia]
corpus_settings:
  ptbxl: {reader: ptbxl, rate_hz: 500}
  csn: {reader: csn}
  georgia: {reader: georgia}
  ludb: {reader: ludb}
  qtdb: {reader: qtdb}

labels:
  rule: strict
  rules:
    strict: {WPW: 100, "74390002": 100}
    inclusive: {WPW: 50, "74390002": 100, "195060002": 100}
folds: {stratify_by: strict, seed: 42}
expected: {records: 66951, positives: 142, folds_digest: "1bdc164a8ce73838"}

shards: 32
filter: {band_hz: [0.5, 40], order: 4, phase: zero}
beats: {detector: wavelet}
delineator: neurokit
coherence: {column: corpus, value: null, min_effect: 0.2}

detectors: [m1, m2, m3, m4, m5, m6, m7]
# Feature counts and tree settings are the published ones, which were tuned on folds 1-8.
detector_settings:
  m1:
    representation: m1
    gate: {max_correlation: 0.9, missing_ranks: complete_pairs}
    max_features: 35
    trees: {depth: 2, learning_rate: 0.05, rounds: 200}
    sweep: &shallow_sweep
      winner: within_interval
      max_gap: 0.3
      grid: [[2, 0.02, 300], [2, 0.03, 200], [2, 0.03, 300], [2, 0.05, 100], [2, 0.05, 200]]
  m2:
    representation: m2
    gate: {max_correlation: 0.9}
    max_features: 164
    trees: {depth: 2, learning_rate: 0.03, rounds: 300}
    sweep: *shallow_sweep
  m3:
    representation: m3
    gate: {exclude: "_(energy|entropy)$"}
    max_features: 500
    trees: {depth: 4, learning_rate: 0.1, rounds: 200}
    sweep: &deep_sweep
      feature_counts: [40, 60, 95, 145, 220, 330, 500]
      nested: true
      grid: &deep_grid
        - [2, 0.03, 200]
        - [2, 0.05, 200]
        - [3, 0.03, 200]
        - [3, 0.05, 200]
        - [3, 0.1, 200]
        - [4, 0.03, 200]
        - [4, 0.05, 200]
        - [4, 0.1, 200]
  m4:
    representation: m4
    max_features: 220
    trees: {depth: 3, learning_rate: 0.1, rounds: 200}
    sweep: *deep_sweep
  m5:
    representation: m5
    gate: {min_stability: 0.6}
    max_features: 443
    trees: {depth: 2, learning_rate: 0.03, rounds: 200}
    sweep: {max_gap: 0.3, grid: *deep_grid}
  m6:
    representation: m6
    gate:
      # Six global measures, then the best four of the means over leads.
      always:
        - PR_Int_Global
        - QRS_Dur_Global
        - QT_IntFramingham_Global
        - P_Dur_Global
        - R_AxisFrontal_Global
        - T_AxisFront_Global
      exclude: "(?<!_LeadMean)$"
    max_features: 10
    trees: {depth: 2, learning_rate: 0.05, rounds: 100, calibration_folds: 3}
  m7:
    representation: waveform
    learner: network
    seeds: [0, 1, 2, 3, 4]
    network: {threads: 1, device: cpu, precision: float32}

vote:
  members: [m3, m4]
  level_precisions: {low: 0.02, moderate: 0.3, high: 0.75, very_high: 0.9}
evaluation: {resamples: 2000, seed: 42}

analyses:
  skip: []
  groups: {column: corpus, value: null}
  feature_counts: [5, 10, 20, 40, 80, 160, 320, 640]
  training_negatives: 12000
  curve_percents: [10, 20, 30, 40, 50, 60, 70, 80, 90]
  curve_seeds: 8
  network_curve_percents: [25, 50]
  network_curve_splits: 8
  shuffles: 99
  filters:
    none: {band_hz: null}
    to_75_hz: {band_hz: [0.5, 75]}
    causal: {phase: causal}
  controlled_detectors: [m2, m3, m4]
  forest_trees: 200
  unions:
    union: {max_features: 280, trees: {depth: 4, learning_rate: 0.05, rounds: 300}}
    union_with_intervals:
      max_features: 160
      trees: {depth: 3, learning_rate: 0.05, rounds: 300}
      adds: [intervals]
  pretraining: {epochs: 20, seeds: [0, 1, 2]}
  plates: 24

# The target `delineation`. At this size, with ViT-Tiny as published, it wants a GPU.
delineation:
  in_report: false
  marked_corpora: [ludb, qtdb]
  unlabelled_strips: 100000
  peers: [dwt, cwt, prominence, ecgdeli]
  vit: {width: 192, depth: 12, heads: 3, patch_samples: 25, decoder_width: 128}
  pretrainings: [none, mae, moco, text]
  fine_tunings: [supervised, mean_teacher]
  seeds: [0, 1, 2]
  pretraining_schedule: {steps: 20000, batch_strips: 128, learning_rate: 0.0005}
  grid_schedule: {steps: 5000, batch_strips: 16, learning_rate: 0.001}
  candidates:
    plain: {sources: {ludb: 1}}
    mixed: {sources: &mixed {ludb: 0.7, qtdb: 0.15, simulated: 0.15}}
    taught: {sources: *mixed, fine_tuning: mean_teacher}
  candidate_schedule: {steps: 5000, batch_strips: 32, learning_rate: 0.006}
  compute: {threads: 1, device: cpu}
