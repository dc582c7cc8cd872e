format: 1
step: features-intervals_learned
data: real
decision: Describe the records in folds 1-9 by 41 features.
rule: Features read no label, so they are extracted once for all folds. A missing value has a cause and
  is not imputed.
counts:
  features: 41
  missing_values_by_cause:
    flat or unreadable lead: 3
    undefined for this waveform: 45952
parameters:
  representation: intervals_learned
inputs:
  ingest:
    ingest_faults.csv: bdd0fa57bfffea35
    signals: 7ec7f85c2ead14ed
  filter:
    filter_response.csv: af2d6569044e78e0
working_files:
  features: 9e8d59005422bd52
  names: c3f6a18482533829
