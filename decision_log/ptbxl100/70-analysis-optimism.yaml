format: 1
step: analysis-optimism
data: real
decision: Pooled selection changes the vote's AP by 0.001 (-0.019 to 0.021).
rule: Pooled minus nested AP, paired over patient resamples. A network selects no features. K and the
  tree settings are the same in both, so their optimism is not in this.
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
  analyses/optimism.csv: 5739aa8e0d383ad7
