format: 1
step: features-m2
data: real
decision: Describe the records in folds 1-9 by 1,452 features.
rule: Features read no label, so they are extracted once for all folds. A missing value has a cause and
  is not imputed.
counts:
  features: 1452
  missing_values_by_cause:
    flat or unreadable lead: 121
parameters:
  representation: m2
inputs:
  ingest:
    ingest_faults.csv: bdd0fa57bfffea35
    signals: 7ec7f85c2ead14ed
  filter:
    filter_response.csv: af2d6569044e78e0
working_files:
  features: 8caefac4d52a89df
  names: 81574731875f31fd
