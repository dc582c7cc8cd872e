format: 1
step: features-intervals
data: real
decision: Describe the records in folds 1-9 by 54 features.
rule: Features read no label, so they are extracted once for all folds. A missing value has a cause and
  is not imputed.
counts:
  features: 54
  missing_values_by_cause:
    flat or unreadable lead: 54
parameters:
  representation: intervals
inputs:
  ingest:
    ingest_faults.csv: bdd0fa57bfffea35
    signals: 7ec7f85c2ead14ed
  filter:
    filter_response.csv: af2d6569044e78e0
  landmarks-beats:
    beats: f48ff07aba8804c5
working_files:
  features: 6bf902ca83b444e8
  names: 934584633d245317
