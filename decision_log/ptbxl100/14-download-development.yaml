format: 1
step: download-development
data: real
decision: The files of the development records are on disk.
rule: A file on disk is used as it is; any other is fetched and checked against the release's SHA256SUMS.txt.
counts:
  ptb-xl/1.0.3:
    records: 19601
    files: 39202
parameters:
  part: development
inputs:
  folds:
    folds.csv: 2f5c6ca1d9bc9342
