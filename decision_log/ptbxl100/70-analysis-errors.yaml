format: 1
step: analysis-errors
data: real
decision: 'Of the 11 tests that were run, these survive correction: qrs_proxy_ms, qrs_altering_diagnosis.'
rule: Errors are those of the nested vote at its best-F1 threshold. Mann-Whitney rows give medians, and
  Fisher rows shares in PTB-XL. A test that was not run still counts among the twelve. As published, records
  count as independent, though some share a patient.
parameters:
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  labels:
    development_labels: 95031746bbc9c0da
    test_labels: f90c80ecae27ee3a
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
  features-m1:
    features: 5a40ef036f62007f
    names: ac10a7779a7610d5
results:
  analyses/errors.csv: 7a3e847b21ac587e
  analyses/errors_cases.csv: eb8d85197915139c
