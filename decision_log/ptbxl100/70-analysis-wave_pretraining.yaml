format: 1
step: analysis-wave_pretraining
data: real
decision: Pretrain one encoder each by mae, moco, text, for 1,500 batches of 48 strips.
rule: Losses are means over the first and last tenth of training, each on its own scale. Report text names
  diagnoses, so weights aligned with it stay in this benchmark.
parameters:
  vit:
    width: 64
    depth: 3
    heads: 2
    patch_samples: 25
    decoder_width: 128
  schedule:
    steps: 1500
    batch_strips: 48
    learning_rate: 0.002
  network:
    threads: 1
    device: cpu
  seed: 0
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  analysis-unlabelled_strips:
    analyses/unlabelled_strips.csv: b98e193aef88da5d
    arrays.npz: a41ee29d80179619
results:
  analyses/wave_pretraining.csv: 3c2a079fe79917f2
working_files:
  arrays.npz: b48e34627573f867
