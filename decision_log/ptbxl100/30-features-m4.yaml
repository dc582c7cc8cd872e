format: 1
step: features-m4
data: real
decision: Describe the records in folds 1-9 by 5,184 features.
rule: Features read no label, so they are extracted once for all folds. A missing value has a cause and
  is not imputed.
counts:
  features: 5184
  missing_values_by_cause:
    flat or unreadable lead: 432
parameters:
  representation: m4
inputs:
  ingest:
    ingest_faults.csv: bdd0fa57bfffea35
    signals: 7ec7f85c2ead14ed
  filter:
    filter_response.csv: af2d6569044e78e0
  landmarks-beats:
    beats: f48ff07aba8804c5
working_files:
  features: aac224731541d571
  names: c7e616b910feda5c
