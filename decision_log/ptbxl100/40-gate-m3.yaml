format: 1
step: gate-m3
data: real
decision: Rank 796 of 5,004 features for the final fit, and select again inside the training folds of
  every other fit.
rule: 'Three criteria, as there is only one coherence group: effect size, Mann-Whitney after Benjamini-Hochberg,
  bootstrap interval. Survivors are taken by falling |d| unless too correlated with one already kept.'
coherence_groups:
- ptbxl
features_left:
  pool:
    pooled: 5004
    nested: 5004 5004 5004 5004 5004 5004 5004 5004
  effect_size:
    pooled: 2485
    nested: 2338 2616 2481 2546 2537 2473 2605 2343
  significance:
    pooled: 2353
    nested: 2166 2426 2264 2383 2408 2294 2410 2152
  interval:
    pooled: 2348
    nested: 2136 2408 2241 2369 2400 2281 2398 2134
  not_excluded:
    pooled: 1676
    nested: 1509 1705 1593 1684 1711 1635 1699 1495
  not_redundant:
    pooled: 796
    nested: 714 810 771 807 815 788 831 697
fits_with_empty_gate: []
parameters:
  detector: m3
  gate:
    min_effect: 0.3
    max_false_discovery_rate: 0.05
    resamples: 1000
    min_stability: 0.0
    exclude: _(energy|entropy)$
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
  features-m3:
    features: a4815d0d2fd2e613
    names: 69b19aa280288d81
results:
  m3/selection.csv: 9aa258227c2a3cbf
working_files:
  ranking: b4327d8aa842c37f
