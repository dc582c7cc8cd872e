format: 1
step: catalogue-ptbxl
data: real
decision: Keep all 21,799 records of ptb-xl/1.0.3.
rule: Every listed record stays, readable or not, so that no fault can move a fold.
counts:
  records: 21799
  patients: 18869
parameters:
  corpus: ptbxl
  corpus_settings:
    reader: ptbxl
    rate_hz: 100
working_files:
  catalogue: a6a65419f851660e
