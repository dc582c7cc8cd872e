format: 1
step: analysis-delineator
data: real
decision: Choose the U-Net `taught`, of 0.87 MB.
rule: The highest mIoU on fold 8, averaged over the corpora. No candidate has seen report text, a WPW
  label or a held-out patient.
chosen: taught
parameters:
  candidates:
    plain:
      sources:
        ludb: 1.0
      fine_tuning: supervised
    mixed:
      sources:
        ludb: 0.7
        qtdb: 0.15
        simulated: 0.15
      fine_tuning: supervised
    taught:
      sources:
        ludb: 0.7
        qtdb: 0.15
        simulated: 0.15
      fine_tuning: mean_teacher
  schedule:
    steps: 5000
    batch_strips: 32
    learning_rate: 0.006
  network:
    threads: 1
    device: cpu
  seed: 0
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  analysis-marked_strips:
    analyses/marked_strips.csv: 8c31db863761feab
    analyses/marked_strips_folds.csv: 6a78c41e7ff59914
    arrays.npz: da71c1c0cff22e41
    strips.csv: e7a17ea9127a6893
  analysis-unlabelled_strips:
    analyses/unlabelled_strips.csv: b98e193aef88da5d
    arrays.npz: a41ee29d80179619
results:
  analyses/delineator.csv: 3df885b23f98887a
working_files:
  delineator.safetensors: f9352e2b42ec3c10
  counts.csv: 789e67265add39b3
