format: 1
step: train-m7
data: real
decision: Score each of folds 1-8 with a fit that left it out, and fold 9 with a fit on all eight. Scores
  are means over seeds.
rule: The settings are fixed in the config, not searched here. The shipped ones are as published, and
  were tuned on folds 1-8. A fit whose gate is empty scores every record 0.
oof_ap_by_seed:
  nested:
  - 0.6782
  pooled:
  - 0.6782
parameters:
  detector: m7
  representation: waveform
  learner: network
  learner_settings:
    negatives: 12000
    stopping_share: 0.15
    max_epochs: 60
    patience_epochs: 10
    learning_rate: 0.001
    threads: 1
    device: cpu
    precision: float32
  seeds:
  - 0
inputs:
  labels:
    development_labels: 95031746bbc9c0da
    test_labels: f90c80ecae27ee3a
  ingest:
    ingest_faults.csv: bdd0fa57bfffea35
    signals: 7ec7f85c2ead14ed
  filter:
    filter_response.csv: af2d6569044e78e0
results:
  m7/fits.csv: 9bf2ec42898dff04
working_files:
  models: 3a0d3126309a8482
  held_out_scores: 3f1680a64f8435c5
  detector: 6d2270b65475d264
