format: 1
step: features-m1
data: real
decision: Describe the records in folds 1-9 by 173 features.
rule: Features read no label, so they are extracted once for all folds. A missing value has a cause and
  is not imputed.
counts:
  features: 173
  missing_values_by_cause:
    NeuroKit2 found no beats: 3152
    flat or unreadable lead: 53
    undefined for this waveform: 8916
parameters:
  representation: m1
inputs:
  ingest:
    ingest_faults.csv: bdd0fa57bfffea35
    signals: 7ec7f85c2ead14ed
  filter:
    filter_response.csv: af2d6569044e78e0
  landmarks-waves:
    waves: d245b40cb9cff115
working_files:
  features: 5a40ef036f62007f
  names: ac10a7779a7610d5
