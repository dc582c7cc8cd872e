format: 1
step: filter
data: real
decision: Pass every lead through a zero-phase Butterworth band-pass.
rule: Signals are stored unfiltered and filtered in double precision as they are read.
parameters:
  filter:
    band_hz:
    - 0.5
    - 40.0
    order: 4
    phase: zero
results:
  filter_response.csv: af2d6569044e78e0
