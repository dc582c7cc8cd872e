format: 1
step: catalogue-shaoxing_sample
data: real
decision: Keep the 3 pinned records of challenge-2021/1.0.3.
rule: Every listed record stays, readable or not, so that no fault can move a fold.
counts:
  records: 3
  patients: 3
parameters:
  corpus: shaoxing_sample
  corpus_settings:
    reader: shaoxing
    rate_hz: 500
    record_ids: JS02990 JS06908 JS09740
working_files:
  catalogue: e79e832f53fb3ec0
