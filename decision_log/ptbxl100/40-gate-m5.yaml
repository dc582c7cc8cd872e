format: 1
step: gate-m5
data: real
decision: Rank 527 of 1,570 features for the final fit, and select again inside the training folds of
  every other fit.
rule: 'Three criteria, as there is only one coherence group: effect size, Mann-Whitney after Benjamini-Hochberg,
  bootstrap interval. Survivors are taken by falling |d| unless too correlated with one already kept.'
coherence_groups:
- ptbxl
features_left:
  pool:
    pooled: 1570
    nested: 1570 1570 1570 1570 1570 1570 1570 1570
  effect_size:
    pooled: 1040
    nested: 977 1059 1069 1034 1043 1030 1068 934
  significance:
    pooled: 862
    nested: 792 846 884 845 844 831 874 734
  interval:
    pooled: 833
    nested: 768 813 854 808 811 797 836 709
  stability:
    pooled: 802
    nested: 733 797 831 776 784 757 807 685
  not_redundant:
    pooled: 527
    nested: 488 507 540 516 519 507 528 470
fits_with_empty_gate: []
parameters:
  detector: m5
  gate:
    min_effect: 0.3
    max_false_discovery_rate: 0.05
    resamples: 1000
    min_stability: 0.6
    exclude: null
    always: []
    max_correlation: 0.95
    missing_ranks: mean
    seed: 42
  coherence:
    column: corpus
    value: null
    min_effect: 0.2
inputs:
  labels:
    development_labels: 95031746bbc9c0da
    test_labels: f90c80ecae27ee3a
  features-m5:
    features: 3d394f5b55443433
    names: a2827ef73143c1f2
results:
  m5/selection.csv: f7395ea2cddac486
working_files:
  ranking: eae953ad32e56d3f
