format: 1
step: analysis-funnel
data: real
decision: The gates keep 2,237 of 13,383 features.
rule: Counts after each criterion, on all eight folds and over the eight nested fits.
parameters:
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  gate-m1:
    m1/selection.csv: c964c64ef838e49b
    ranking: 63f2be373ad334b1
  gate-m2:
    m2/selection.csv: 7c59bfef90f6f7d4
    ranking: 83eca469324f5250
  gate-m3:
    m3/selection.csv: 9aa258227c2a3cbf
    ranking: b4327d8aa842c37f
  gate-m4:
    m4/selection.csv: 555901b2394c16c6
    ranking: 3c7a258e9aad13af
  gate-m5:
    m5/selection.csv: f7395ea2cddac486
    ranking: eae953ad32e56d3f
results:
  analyses/funnel.csv: e50095768ad7da35
