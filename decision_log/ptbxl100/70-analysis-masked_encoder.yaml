format: 1
step: analysis-masked_encoder
data: real
decision: Pretrain on 15,418 records for 5 epochs, to a loss of 0.535 on 2,000 reserved ones.
rule: On folds 1-8 with no label, blank 15 spans of 200 ms in all leads, and minimise the squared error
  of the z-scores there. Predicting zero would score about 1.
parameters:
  network:
    negatives: 2000
    stopping_share: 0.15
    max_epochs: 60
    patience_epochs: 10
    learning_rate: 0.001
    threads: 1
    device: cpu
    precision: float32
  epochs: 5
  evaluation:
    resamples: 2000
    seed: 42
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
  analyses/masked_encoder.csv: 7ffbccf8f60840df
working_files:
  encoder.safetensors: 0e4b0627a7b796d9
