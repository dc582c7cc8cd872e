format: 1
step: external
data: real
decision: Score 814 external records with the frozen vote.
rule: Models, reference and levels are those of development; nothing is refitted. Signals are first limited
  to the bandwidth that the models were trained on.
counts:
  records: 814
  read_whole: 806
  records_by_fault:
    flat lead: 7
    unreadable, malformed header: 1
levels:
  very_low:
    records: 700
    positives: 0
  low:
    records: 112
    positives: 0
  moderate:
    records: 1
    positives: 0
  high:
    records: 0
    positives: 0
  very_high:
    records: 0
    positives: 0
parameters:
  label_rule:
    WPW: 100.0
    '74390002': 100.0
  limit_to_rate_hz: 100
inputs:
  catalogue-chapman_sample:
    catalogue: 583af2bf5ec59ed7
  catalogue-georgia_sample:
    catalogue: 113cea125f8a1bf5
  catalogue-ningbo_sample:
    catalogue: 4d0e77919f7bfc43
  catalogue-shaoxing_sample:
    catalogue: e79e832f53fb3ec0
  download-external: {}
  train-m3:
    m3/fits.csv: 37afddc2df871190
    models: d712547140a5215f
    held_out_scores: 5621a39a6c399665
    detector: a9473e1b30c74a56
  train-m4:
    m4/fits.csv: cfb9b7846c5e2d6b
    models: 9dcabeca01caab5e
    held_out_scores: 7679d0b6651bb347
    detector: dab7dabe2dda2711
  vote:
    oof_scores.csv: 6d093fdb04da6f57
    oof_scores_pooled.csv: 8d8ce41d43fedb32
    validation_scores.csv: 6e707dae28001e8f
    levels.csv: cd1346f76b7260ad
    reference: 662bdb48b8c607e7
results:
  external_scores.csv: 01dffdaacb06b0c2
  external_faults.csv: 083369a8a83b458f
