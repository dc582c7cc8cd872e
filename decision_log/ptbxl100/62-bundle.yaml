format: 1
step: bundle
data: real
decision: Export the vote of m3 and m4 for `wpwbench score`.
rule: Models are the final fits on folds 1-8. The reference and levels are those of development, and the
  card's figures are its nested ones. Nothing is refitted.
features:
  m3: 500
  m4: 220
level_starts:
  low: 0.7729935
  moderate: 0.9731312
  high: 0.9955793
  very_high: 0.9973878
parameters:
  readers:
    ptbxl: ptbxl
  label_rule:
    WPW: 100.0
    '74390002': 100.0
  training_rate_hz: 100
inputs:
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
  evaluation:
    metrics.csv#oof,validation: aca2607da2d5c1f8
results:
  bundle.json.gz: 2f4d357dc3db5bd0
  model_card.txt: 911d047c9d021ed6
