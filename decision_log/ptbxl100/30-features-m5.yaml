format: 1
step: features-m5
data: real
decision: Describe the records in folds 1-9 by 1,570 features.
rule: Features read no label, so they are extracted once for all folds. A missing value has a cause and
  is not imputed.
counts:
  features: 1570
  missing_values_by_cause:
    flat or unreadable lead: 1338
parameters:
  representation: m5
inputs:
  ingest:
    ingest_faults.csv: bdd0fa57bfffea35
    signals: 7ec7f85c2ead14ed
  filter:
    filter_response.csv: af2d6569044e78e0
  landmarks-beats:
    beats: f48ff07aba8804c5
working_files:
  features: 3d394f5b55443433
  names: a2827ef73143c1f2
