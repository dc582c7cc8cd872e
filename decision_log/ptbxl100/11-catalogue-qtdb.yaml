format: 1
step: catalogue-qtdb
data: real
decision: Keep the 53 pinned records of qtdb/1.0.0.
rule: Every listed record stays, readable or not, so that no fault can move a fold.
counts:
  records: 53
  patients: 53
parameters:
  corpus: qtdb
  corpus_settings:
    reader: qtdb
    rate_hz: 500
    record_ids: sel100 sel103 sel114 sel117 sel14046 sel14172 sel16265 sel16273 sel16483 sel16773 sel16795
      sel17453 sel221 sel230 sel232 sel30 sel302 sel307 sel31 sel32 sel34 sel36 sel38 sel40 sel42 sel44
      sel46 sel48 sel50 sel52 sel808 sel820 sel840 sel853 sel872 sel883 sele0104 sele0107 sele0111 sele0114
      sele0121 sele0124 sele0129 sele0136 sele0170 sele0210 sele0303 sele0406 sele0411 sele0603 sele0606
      sele0609 sele0704
working_files:
  catalogue: 2737d9a35700d328
