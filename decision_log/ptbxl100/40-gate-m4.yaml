format: 1
step: gate-m4
data: real
decision: Rank 380 of 5,184 features for the final fit, and select again inside the training folds of
  every other fit.
rule: 'Three criteria, as there is only one coherence group: effect size, Mann-Whitney after Benjamini-Hochberg,
  bootstrap interval. Survivors are taken by falling |d| unless too correlated with one already kept.'
coherence_groups:
- ptbxl
features_left:
  pool:
    pooled: 5184
    nested: 5184 5184 5184 5184 5184 5184 5184 5184
  effect_size:
    pooled: 554
    nested: 543 624 622 550 600 634 588 558
  significance:
    pooled: 451
    nested: 424 466 473 454 459 471 482 422
  interval:
    pooled: 411
    nested: 371 399 420 421 421 418 436 359
  not_redundant:
    pooled: 380
    nested: 342 371 388 390 386 384 404 336
fits_with_empty_gate: []
parameters:
  detector: m4
  gate:
    min_effect: 0.3
    max_false_discovery_rate: 0.05
    resamples: 1000
    min_stability: 0.0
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
  features-m4:
    features: aac224731541d571
    names: c7e616b910feda5c
results:
  m4/selection.csv: 555901b2394c16c6
working_files:
  ranking: 3c7a258e9aad13af
