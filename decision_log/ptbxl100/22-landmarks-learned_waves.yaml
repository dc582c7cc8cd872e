format: 1
step: landmarks-learned_waves
data: real
decision: Delineate leads II, V1 and V5 with the shipped U-Net.
rule: Runs of one class are waves, R is a QRS's highest point, and marks are paired by time.
counts:
  II:
    records: 19601
    median_beats: 12.0
    no_beats: 1
    one_or_two_beats: 0
  V1:
    records: 19601
    median_beats: 12.0
    no_beats: 0
    one_or_two_beats: 0
  V5:
    records: 19601
    median_beats: 12.0
    no_beats: 1
    one_or_two_beats: 0
parameters:
  kind: learned_waves
inputs:
  ingest:
    ingest_faults.csv: bdd0fa57bfffea35
    signals: 7ec7f85c2ead14ed
  filter:
    filter_response.csv: af2d6569044e78e0
working_files:
  learned_waves: f86d43ef23479336
