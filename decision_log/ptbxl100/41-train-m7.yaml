format: 1
step: train-m7
data: real
decision: Score each of folds 1-8 with a fit that left it out, and fold 9 with a fit on all eight. Scores
  are means over seeds.
rule: The settings are fixed in the config, not searched here. The shipped ones are as published, and
  were tuned on folds 1-8. A fit whose gate is empty scores every record 0.
oof_ap_by_seed:
  nested:
  - 0.684
  pooled:
  - 0.684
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
    development_labels: 6c743d475c7d1fb0
    test_labels: e4bcfcc636976da5
  ingest:
    ingest_faults.csv: bdd0fa57bfffea35
    signals: 7ec7f85c2ead14ed
  filter:
    filter_response.csv: af2d6569044e78e0
results:
  m7/fits.csv: dcdf2d6e6afab2d1
working_files:
  models: e23a9b67a878059d
  held_out_scores: 22392de4617d6e13
  detector: 4974151d96cd159f
