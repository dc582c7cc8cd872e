format: 1
step: analysis-wave_metrics
data: real
decision: On ludb, held out, the chosen U-Net has mIoU 0.850 (0.826 to 0.869) and an interval error of
  9.5 ms; the best of the peers, 0.659 and 23.9 ms. On qtdb, held out, the chosen U-Net has mIoU 0.780
  (0.714 to 0.839) and an interval error of 20.2 ms; the best of the peers, 0.652 and 27.8 ms.
rule: mIoU sums intersection and union over all marked samples for each of four classes. Interval error
  is that of each strip's median PR, QRS and QT, where the method gives one. A boundary is found if the
  nearest claim lies within the tolerance. Intervals and tests resample patients, with a method's seeds
  summed; Holm's correction runs within each test set and metric. Fold 8 of every corpus, which is part
  of `all`, chose among the U-Nets.
chosen: unet taught
parameters:
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  analysis-delineator:
    analyses/delineator.csv: 3df885b23f98887a
    delineator.safetensors: f9352e2b42ec3c10
    counts.csv: 789e67265add39b3
  analysis-wave_grid:
    analyses/wave_grid.csv: 3f0fff0d1f6f4ffb
    analyses/wave_grid_runs.csv: d193200b16f5cbcb
    counts.csv: 6c1cefb44578eacc
  analysis-wave_peers:
    analyses/wave_peers.csv: 51103062fdd7caf8
    counts.csv: 9e01e6ad4c0c7973
results:
  analyses/wave_metrics.csv: 5058a40b2b291832
  analyses/wave_metrics_boundaries.csv: a053dba271cc1d1b
  analyses/wave_metrics_waves.csv: aabeea92b6d2accb
  analyses/wave_metrics_rhythms.csv: 6e058056697fb759
  analyses/wave_metrics_tests.csv: 8ccd60ac1258310c
