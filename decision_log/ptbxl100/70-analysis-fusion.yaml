format: 1
step: analysis-fusion
data: real
decision: Keep the rank vote, which was fixed beforehand. Calibrated scores change nested AP by 0.007
  (-0.019 to 0.038).
rule: 'A logistic regression calibrates each member''s raw score: for nested scores on the other seven
  folds, and for pooled ones on all eight, as published.'
parameters:
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  labels:
    development_labels: 95031746bbc9c0da
    test_labels: f90c80ecae27ee3a
  vote:
    oof_scores.csv: 6d093fdb04da6f57
    oof_scores_pooled.csv: 8d8ce41d43fedb32
    validation_scores.csv: 6e707dae28001e8f
    levels.csv: cd1346f76b7260ad
    reference: 662bdb48b8c607e7
results:
  analyses/fusion.csv: 4b8ca711ddae7318
