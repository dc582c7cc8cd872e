format: 1
step: catalogue-ningbo_sample
data: real
decision: Keep the 44 pinned records of challenge-2021/1.0.3.
rule: Every listed record stays, readable or not, so that no fault can move a fold.
counts:
  records: 44
  patients: 44
parameters:
  corpus: ningbo_sample
  corpus_settings:
    reader: ningbo
    rate_hz: 500
    record_ids: JS11438 JS13888 JS17194 JS17272 JS19852 JS20000 JS20002 JS20003 JS20004 JS20005 JS20006
      JS20008 JS20009 JS20011 JS20012 JS20014 JS20015 JS20017 JS20018 JS21298 JS21341 JS22627 JS24290
      JS24580 JS26689 JS27538 JS27602 JS29662 JS30970 JS32776 JS36785 JS36889 JS37192 JS37196 JS37205
      JS37867 JS37915 JS38062 JS42161 JS45544 JS45545 JS45547 JS45550 JS45551
working_files:
  catalogue: 4d0e77919f7bfc43
