"""One module a question, from frozen artifacts to a table. Each provides:

- `analyse(study, **settings) -> Finding`;
- if it is long, `run_part(study, part, **settings)`, which returns arrays by name. Parts run as
  jobs of their own, and their arrays come to `analyse` as a second argument.

`steps/planning/analyses.py` says what each one reads. An estimate is three columns: `value`, and
its 95% interval `low` and `high`.
"""
