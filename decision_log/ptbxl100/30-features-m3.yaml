format: 1
step: features-m3
data: real
decision: Describe the records in folds 1-9 by 5,004 features.
rule: Features read no label, so they are extracted once for all folds. A missing value has a cause and
  is not imputed.
counts:
  features: 5004
  missing_values_by_cause:
    flat or unreadable lead: 417
parameters:
  representation: m3
inputs:
  ingest:
    ingest_faults.csv: bdd0fa57bfffea35
    signals: 7ec7f85c2ead14ed
  filter:
    filter_response.csv: af2d6569044e78e0
working_files:
  features: a4815d0d2fd2e613
  names: 69b19aa280288d81
