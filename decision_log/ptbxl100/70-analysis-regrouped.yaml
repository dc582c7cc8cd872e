format: 1
step: analysis-regrouped
data: real
decision: If the suspected pairs are the same people, the 44 positive patients are 40. Putting each in
  one fold moves 12 records and changes the vote's AP by -0.063 (-0.117 to -0.005). The study keeps its
  folds.
rule: Selection and training are redone on the new folds. Intervals resample the merged patients. The
  duplicate rule misses some true pairs, so part of a leak may remain. Merging also makes the folds less
  even, which can cost some AP by itself.
parameters:
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  labels:
    development_labels: 95031746bbc9c0da
    test_labels: f90c80ecae27ee3a
  features-m3:
    features: a4815d0d2fd2e613
    names: 69b19aa280288d81
  gate-m3:
    m3/selection.csv: 9aa258227c2a3cbf
    ranking: b4327d8aa842c37f
  train-m3:
    m3/fits.csv: 37afddc2df871190
    models: d712547140a5215f
    held_out_scores: 5621a39a6c399665
    detector: a9473e1b30c74a56
  features-m4:
    features: aac224731541d571
    names: c7e616b910feda5c
  gate-m4:
    m4/selection.csv: 555901b2394c16c6
    ranking: 3c7a258e9aad13af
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
  analysis-duplicates:
    analyses/duplicates.csv: 502dfdbc4212af85
    analyses/duplicates_suspects.csv: 26409391a6db7762
    analyses/duplicates_pairs.csv: 7be5d5f4d04b12a8
    beat_vectors.npy: 3305267d24de65c1
results:
  analyses/regrouped.csv: 3ecd14972e54f271
