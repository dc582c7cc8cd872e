format: 1
step: analysis-wave_grid
data: real
decision: 'Train the ViT 48 times. mIoU on the other corpus: trained on ludb, 0.759 to 0.766 (best: mae,
  mean_teacher); trained on qtdb, 0.775 to 0.789 (best: none, mean_teacher).'
rule: Every arm takes the same number of marked batches, under the same augmentation, and keeps its last
  weights. Seeds share one pretrained encoder. Figures are means over seeds. The published ones are of
  a larger model, trained and tested on more corpora, so compare the steps between arms and not their
  levels.
parameters:
  vit:
    width: 64
    depth: 3
    heads: 2
    patch_samples: 25
    decoder_width: 128
  schedule:
    steps: 1000
    batch_strips: 16
    learning_rate: 0.004
  network:
    threads: 1
    device: cpu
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
  analysis-wave_pretraining:
    analyses/wave_pretraining.csv: 3c2a079fe79917f2
    arrays.npz: b48e34627573f867
results:
  analyses/wave_grid.csv: 3f0fff0d1f6f4ffb
  analyses/wave_grid_runs.csv: d193200b16f5cbcb
working_files:
  counts.csv: 6c1cefb44578eacc
