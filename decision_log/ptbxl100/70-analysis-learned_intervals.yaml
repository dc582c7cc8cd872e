format: 1
step: analysis-learned_intervals
data: real
decision: 'These pass the gate in every fit: PR (learned, lead II); QRS (learned, lead II); PR (learned,
  across leads); QRS (learned, across leads). Across leads, the clinical rule has sensitivity 0.298 (0.195
  to 0.427), specificity 1.000 (0.999 to 1.000) and precision 0.773 (0.566 to 0.899).'
rule: Marks are model-labelled. The shipped delineator has seen simulated pre-excitation, and the marks
  of QTDB's sel230, which seems to show some; it has seen no WPW label. The gate is M1's, before its redundancy
  step; the rule and the gap in QRS width are those of their own sections. In a union, only the added
  intervals change.
parameters:
  m1: m1
  unions:
    union_with_intervals:
      max_features: 160
      trees:
        depth: 3
        learning_rate: 0.05
        rounds: 300
        row_share: 0.8
        column_share: 0.8
        l2_penalty: 2.0
        min_leaf_weight: 3.0
        calibration_folds: null
      adds:
      - intervals
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  labels:
    development_labels: 95031746bbc9c0da
    test_labels: f90c80ecae27ee3a
  features-m1:
    features: 5a40ef036f62007f
    names: ac10a7779a7610d5
  gate-m1:
    m1/selection.csv: c964c64ef838e49b
    ranking: 63f2be373ad334b1
  train-m1:
    m1/fits.csv: 12a416e5c50b5496
    models: 9a342dfe2b8acc11
    held_out_scores: 8911c97e4b30d014
    detector: 3d88ed838c6a55f3
  features-m2:
    features: 8caefac4d52a89df
    names: 81574731875f31fd
  gate-m2:
    m2/selection.csv: 7c59bfef90f6f7d4
    ranking: 83eca469324f5250
  train-m2:
    m2/fits.csv: 6e7b31be6931eaeb
    models: 61cf28a5cba999fa
    held_out_scores: 98f96805927bf468
    detector: 7585b285f7982734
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
  features-m5:
    features: 3d394f5b55443433
    names: a2827ef73143c1f2
  gate-m5:
    m5/selection.csv: f7395ea2cddac486
    ranking: eae953ad32e56d3f
  train-m5:
    m5/fits.csv: 0384bbd8af7fdd5d
    models: 6a03f45ee17812cc
    held_out_scores: 0e1dbc3e4f4dcd7f
    detector: 4de05fd7299c429c
  features-intervals:
    features: 6bf902ca83b444e8
    names: 934584633d245317
  analysis-unions:
    analyses/unions.csv: 323a523942f1cd1a
    analyses/unions_scores.csv: a94fbecd324a929d
    analyses/unions_scores_pooled.csv: 5272c63794832607
  vote:
    oof_scores.csv: 6d093fdb04da6f57
    oof_scores_pooled.csv: 8d8ce41d43fedb32
    validation_scores.csv: 6e707dae28001e8f
    levels.csv: cd1346f76b7260ad
    reference: 662bdb48b8c607e7
  features-m1_learned:
    features: 2a02b4e929ad7efb
    names: ac10a7779a7610d5
  features-intervals_learned:
    features: 9e8d59005422bd52
    names: c3f6a18482533829
results:
  analyses/learned_intervals.csv: b655384e8ade1704
  analyses/learned_intervals_gate.csv: bbbe5107eafe6ba3
  analyses/learned_intervals_detectors.csv: 7db7c0dbf02332f3
