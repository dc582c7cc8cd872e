format: 1
step: analysis-network_curve
data: real
decision: Going from 50% to all of the training positives changes m7's AP by 0.277 (0.143 to 0.419).
rule: One draw of positive patients, one seed, and up to 2,000 training negatives, in 2-way cross-validation
  over folds 1-8. Every held-out record is scored. Intervals resample patients only, so they leave out
  the luck of the draw and of training.
percents_with_too_few_positive_patients: []
parameters:
  name: m7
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
results:
  analyses/network_curve.csv: 97f6852aab4b6321
