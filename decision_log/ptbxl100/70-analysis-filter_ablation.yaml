format: 1
step: analysis-filter_ablation
data: real
decision: 'Keep the study''s filter. Against it, 1 of 9 changes in AP have an interval that excludes zero:
  m3, causal, -0.082.'
rule: Beats, features, the nested gate and the trees are all redone under each filter. Intervals resample
  patients, and are not corrected for their number.
parameters:
  filters:
    none:
      band_hz: null
      order: 4
      phase: zero
    to_75_hz:
      band_hz:
      - 0.5
      - 75.0
      order: 4
      phase: zero
    causal:
      band_hz:
      - 0.5
      - 40.0
      order: 4
      phase: causal
  beats:
    detector: wavelet
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  labels:
    development_labels: 95031746bbc9c0da
    test_labels: f90c80ecae27ee3a
  features-m3:
    features: a4815d0d2fd2e613
    names: 69b19aa280288d81
  gate-m3:
    m3/selection.csv: 9aa258227c2a3cbf
    ranking: b4327d8aa842c37f
  train-m3:
    m3/fits.csv: 37afddc2df871190
    models: d712547140a5215f
    held_out_scores: 5621a39a6c399665
    detector: a9473e1b30c74a56
  features-m4:
    features: aac224731541d571
    names: c7e616b910feda5c
  gate-m4:
    m4/selection.csv: 555901b2394c16c6
    ranking: 3c7a258e9aad13af
  train-m4:
    m4/fits.csv: cfb9b7846c5e2d6b
    models: 9dcabeca01caab5e
    held_out_scores: 7679d0b6651bb347
    detector: dab7dabe2dda2711
  vote:
    oof_scores.csv: 6d093fdb04da6f57
    oof_scores_pooled.csv: 8d8ce41d43fedb32
    validation_scores.csv: 6e707dae28001e8f
    levels.csv: cd1346f76b7260ad
    reference: 662bdb48b8c607e7
  ingest:
    ingest_faults.csv: bdd0fa57bfffea35
    signals: 7ec7f85c2ead14ed
  filter:
    filter_response.csv: af2d6569044e78e0
results:
  analyses/filter_ablation.csv: 9a131db427c63b40
