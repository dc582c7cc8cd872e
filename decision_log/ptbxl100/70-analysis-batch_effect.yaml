format: 1
step: analysis-batch_effect
data: real
decision: The signal tells CS100 from not CS100 with AUC 0.852 (0.837 to 0.865) unfiltered and 0.683 (0.663
  to 0.702) filtered.
rule: Up to 1,500 negatives a group; band powers and sizes of II, V1 and V5; boosted trees under five-fold
  validation by patient. The groups' patients differ too, so this is an upper bound on the effect of the
  equipment.
parameters:
  groups:
    column: device
    value: CS100
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  labels:
    development_labels: 95031746bbc9c0da
    test_labels: f90c80ecae27ee3a
  ingest:
    ingest_faults.csv: bdd0fa57bfffea35
    signals: 7ec7f85c2ead14ed
  filter:
    filter_response.csv: af2d6569044e78e0
results:
  analyses/batch_effect.csv: 67bbfe56f6348fac
