format: 1
step: gate-m2
data: real
decision: Rank 462 of 1,452 features for the final fit, and select again inside the training folds of
  every other fit.
rule: 'Three criteria, as there is only one coherence group: effect size, Mann-Whitney after Benjamini-Hochberg,
  bootstrap interval. Survivors are taken by falling |d| unless too correlated with one already kept.'
coherence_groups:
- ptbxl
features_left:
  pool:
    pooled: 1452
    nested: 1452 1452 1452 1452 1452 1452 1452 1452
  effect_size:
    pooled: 882
    nested: 846 919 886 903 903 891 897 864
  significance:
    pooled: 868
    nested: 825 901 871 888 880 871 873 843
  interval:
    pooled: 866
    nested: 819 895 868 883 877 869 869 836
  not_redundant:
    pooled: 462
    nested: 428 483 458 472 473 463 460 443
fits_with_empty_gate: []
parameters:
  detector: m2
  gate:
    min_effect: 0.3
    max_false_discovery_rate: 0.05
    resamples: 1000
    min_stability: 0.0
    exclude: null
    always: []
    max_correlation: 0.9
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
  features-m2:
    features: 8caefac4d52a89df
    names: 81574731875f31fd
results:
  m2/selection.csv: 7c59bfef90f6f7d4
working_files:
  ranking: 83eca469324f5250
