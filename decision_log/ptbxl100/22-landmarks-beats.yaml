format: 1
step: landmarks-beats
data: real
decision: Anchor all twelve leads on one set of beats.
rule: Envelope peaks above mean + 0.5 SD, each moved to the largest value within 50 ms.
counts:
  all leads:
    records: 19601
    median_beats: 12.0
    no_beats: 0
    one_or_two_beats: 0
parameters:
  kind: beats
  beats:
    detector: wavelet
inputs:
  ingest:
    ingest_faults.csv: bdd0fa57bfffea35
    signals: 7ec7f85c2ead14ed
  filter:
    filter_response.csv: af2d6569044e78e0
working_files:
  beats: f48ff07aba8804c5
