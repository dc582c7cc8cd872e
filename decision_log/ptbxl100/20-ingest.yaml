format: 1
step: ingest
data: real
decision: Store the 19,601 records of folds 1-9 as 12 leads, 10 s, 500 Hz. No signal of the test fold
  is opened.
rule: Leads are matched by name and converted by unit. Gaps are bridged before filtering. An unreadable
  record keeps its place, with every feature missing.
counts:
  records: 19601
  read_whole: 19600
  records_by_fault:
    flat lead: 1
inputs:
  folds:
    folds.csv: 2f5c6ca1d9bc9342
  download-development: {}
results:
  ingest_faults.csv: bdd0fa57bfffea35
working_files:
  signals: 7ec7f85c2ead14ed
