format: 1
step: download-marked
data: real
decision: The files of the marked records are on disk.
rule: A file on disk is used as it is; any other is fetched and checked against the release's SHA256SUMS.txt.
counts:
  ludb/1.0.1:
    records: 200
    files: 400
  qtdb/1.0.0:
    records: 53
    files: 106
parameters:
  part: marked
inputs:
  catalogue-ludb:
    catalogue: 33b00595bbb07229
  catalogue-qtdb:
    catalogue: 2737d9a35700d328
