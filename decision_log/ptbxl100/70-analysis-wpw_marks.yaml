format: 1
step: analysis-wpw_marks
data: real
decision: In one beat of each of the 57 development WPW cases, the middle 80% of QRS widths spans 88 to
  144 ms (learned) and 79 to 198 ms (neurokit).
rule: 'The beat nearest the record''s middle, in leads II and V5, in ms from a learned QRS onset. No person
  has marked these records: every mark is model-labelled.'
parameters:
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  labels:
    development_labels: 95031746bbc9c0da
    test_labels: f90c80ecae27ee3a
  ingest:
    ingest_faults.csv: bdd0fa57bfffea35
    signals: 7ec7f85c2ead14ed
  filter:
    filter_response.csv: af2d6569044e78e0
  landmarks-waves:
    waves: d245b40cb9cff115
  landmarks-learned_waves:
    learned_waves: f86d43ef23479336
results:
  analyses/wpw_marks.csv: aa94eeecc9b3c925
  analyses/wpw_marks_traces_uv.csv: 3213478787e5f28f
