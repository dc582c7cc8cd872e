format: 1
step: catalogue-ludb
data: real
decision: Keep all 200 records of ludb/1.0.1.
rule: Every listed record stays, readable or not, so that no fault can move a fold.
counts:
  records: 200
  patients: 200
parameters:
  corpus: ludb
  corpus_settings:
    reader: ludb
    rate_hz: 500
working_files:
  catalogue: 33b00595bbb07229
