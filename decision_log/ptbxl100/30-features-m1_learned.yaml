format: 1
step: features-m1_learned
data: real
decision: Describe the records in folds 1-9 by 173 features.
rule: Features read no label, so they are extracted once for all folds. A missing value has a cause and
  is not imputed.
counts:
  features: 173
  missing_values_by_cause:
    flat or unreadable lead: 53
    the delineator found no beats: 66
    undefined for this waveform: 5615
parameters:
  representation: m1_learned
inputs:
  ingest:
    ingest_faults.csv: bdd0fa57bfffea35
    signals: 7ec7f85c2ead14ed
  filter:
    filter_response.csv: af2d6569044e78e0
  landmarks-learned_waves:
    learned_waves: f86d43ef23479336
working_files:
  features: 2a02b4e929ad7efb
  names: ac10a7779a7610d5
