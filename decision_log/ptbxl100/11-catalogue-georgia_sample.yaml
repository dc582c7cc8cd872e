format: 1
step: catalogue-georgia_sample
data: real
decision: Keep the 45 pinned records of challenge-2021/1.0.3.
rule: Every listed record stays, readable or not, so that no fault can move a fold.
counts:
  records: 45
  patients: 45
parameters:
  corpus: georgia_sample
  corpus_settings:
    reader: georgia
    rate_hz: 500
    record_ids: E00001 E00002 E00004 E00005 E00007 E00008 E00010 E00271 E03823 E06320 E07501 E07502 E07504
      E07505 E07507 E07508 E07510 E07511 E07513 E07514 E07516 E07517 E07519 E07520 E07522 E07523 E07525
      E07526 E07528 E07529 E07531 E07532 E07534 E07535 E07537 E07538 E07540 E07541 E07543 E07544 E07546
      E07547 E07549 E09314 E10256
working_files:
  catalogue: 113cea125f8a1bf5
