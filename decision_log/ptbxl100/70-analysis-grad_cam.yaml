format: 1
step: analysis-grad_cam
data: real
decision: Over 54 positives, m7's heat peaks at 10 ms from the beat's anchor.
rule: Grad-CAM of the last block, from the first seed's fit that held the record out, averaged over its
  beats and scaled to a peak of 1. One step of that block is 64 ms, so this cannot tell a delta wave from
  the rest of the QRS.
parameters:
  beats:
    detector: wavelet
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
  train-m7:
    m7/fits.csv: 9bf2ec42898dff04
    models: 3a0d3126309a8482
    held_out_scores: 3f1680a64f8435c5
    detector: 6d2270b65475d264
results:
  analyses/grad_cam.csv: 8e7fa2170a02fd6c
