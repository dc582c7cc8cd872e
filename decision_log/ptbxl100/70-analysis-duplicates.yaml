format: 1
step: analysis-duplicates
data: real
decision: Of 21 pairs of positives that share a patient, the published rule finds 0 and the 12-lead rule
  at 0.8 finds 12. That rule flags 19 pairs of positives across folds, and 14 of those have the same sex
  and age, against 4% of all such pairs. No record is dropped.
rule: Folds 1-9. Similarity is the cosine of 12-lead median beats after whitening, which reads no label.
  Power is the share of same-patient pairs that are flagged. Different hearts with one disease can look
  alike, so only a flagged pair that also matches in sex, and in age to within a year, is suspected to
  be one person under two ids.
parameters:
  beats:
    detector: wavelet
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
  analyses/duplicates.csv: 502dfdbc4212af85
  analyses/duplicates_suspects.csv: 26409391a6db7762
  analyses/duplicates_pairs.csv: 7be5d5f4d04b12a8
working_files:
  beat_vectors.npy: 3305267d24de65c1
