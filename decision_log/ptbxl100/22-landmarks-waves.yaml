format: 1
step: landmarks-waves
data: real
decision: Delineate leads II, V1 and V5 with NeuroKit2.
rule: Its default R detector and its wavelet delineator; marks are paired by time.
counts:
  II:
    records: 19601
    median_beats: 12.0
    no_beats: 6
    one_or_two_beats: 0
  V1:
    records: 19601
    median_beats: 12.0
    no_beats: 49
    one_or_two_beats: 0
  V5:
    records: 19601
    median_beats: 12.0
    no_beats: 4
    one_or_two_beats: 0
parameters:
  kind: waves
inputs:
  ingest:
    ingest_faults.csv: bdd0fa57bfffea35
    signals: 7ec7f85c2ead14ed
  filter:
    filter_response.csv: af2d6569044e78e0
working_files:
  waves: d245b40cb9cff115
