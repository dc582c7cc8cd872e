format: 1
step: download-external
data: real
decision: The files of the external records are on disk.
rule: A file on disk is used as it is; any other is fetched and checked against the release's SHA256SUMS.txt.
counts:
  challenge-2021/1.0.3:
    records: 92
    files: 184
  ecg-arrhythmia/1.0.0:
    records: 722
    files: 1444
parameters:
  part: external
inputs:
  catalogue-chapman_sample:
    catalogue: 583af2bf5ec59ed7
  catalogue-georgia_sample:
    catalogue: 113cea125f8a1bf5
  catalogue-ningbo_sample:
    catalogue: 4d0e77919f7bfc43
  catalogue-shaoxing_sample:
    catalogue: e79e832f53fb3ec0
