format: 1
step: analysis-pretraining
data: real
decision: Fine-tuning differs from training from scratch by +0.8 seed SDs. It fails the rule for adoption.
rule: Train on folds 5-8, with up to 2,000 negatives; score folds 1-4. Adoption needs a lead of 3 seed
  SDs in mean single-seed AP. The intervals are for the seeds' mean score.
ap_by_seed:
  scratch: 0.735 0.738 0.748
  fine_tuned: 0.765 0.724 0.789
  frozen_encoder: 0.024 0.218 0.116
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
  analysis-masked_encoder:
    analyses/masked_encoder.csv: 7ffbccf8f60840df
    encoder.safetensors: 0e4b0627a7b796d9
results:
  analyses/pretraining.csv: 2724ba6b0864464a
