format: 1
step: analysis-unlabelled_strips
data: real
decision: Take 19,999 unmarked strips from PTB-XL's folds 1-8.
rule: Leads are drawn at random, and flat ones dropped. The text side is TF-IDF over the reports' 512
  commonest words, not a language model. Only the `text` pretraining reads it.
parameters:
  count: 20000
  seed: 0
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
  analyses/unlabelled_strips.csv: b98e193aef88da5d
working_files:
  arrays.npz: a41ee29d80179619
