format: 1
step: gate-m1
data: real
decision: Rank 72 of 173 features for the final fit, and select again inside the training folds of every
  other fit.
rule: 'Three criteria, as there is only one coherence group: effect size, Mann-Whitney after Benjamini-Hochberg,
  bootstrap interval. Survivors are taken by falling |d| unless too correlated with one already kept.'
coherence_groups:
- ptbxl
features_left:
  pool:
    pooled: 173
    nested: 173 173 173 173 173 173 173 173
  effect_size:
    pooled: 107
    nested: 104 108 114 106 105 111 112 88
  significance:
    pooled: 101
    nested: 93 99 104 95 98 98 94 83
  interval:
    pooled: 95
    nested: 85 96 94 91 93 92 89 81
  not_redundant:
    pooled: 72
    nested: 66 74 68 69 71 68 66 65
fits_with_empty_gate: []
parameters:
  detector: m1
  gate:
    min_effect: 0.3
    max_false_discovery_rate: 0.05
    resamples: 1000
    min_stability: 0.0
    exclude: null
    always: []
    max_correlation: 0.9
    missing_ranks: complete_pairs
    seed: 42
  coherence:
    column: corpus
    value: null
    min_effect: 0.2
inputs:
  labels:
    development_labels: 95031746bbc9c0da
    test_labels: f90c80ecae27ee3a
  features-m1:
    features: 5a40ef036f62007f
    names: ac10a7779a7610d5
results:
  m1/selection.csv: c964c64ef838e49b
working_files:
  ranking: 63f2be373ad334b1
