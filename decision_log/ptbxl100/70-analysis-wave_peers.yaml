format: 1
step: analysis-wave_peers
data: real
decision: Run dwt, cwt, prominence, ecgdeli on all 2,774 strips.
rule: Each gets the unfiltered 250 Hz strip, and runs its own filter and beat detector with their defaults;
  `dwt` and `cwt` do better at 1,000 Hz, and get it upsampled. They and `prominence` are NeuroKit2's;
  `ecgdeli` is an unofficial port of ECGdeli. A strip on which a tool raises an error has no waves.
parameters:
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  analysis-marked_strips:
    analyses/marked_strips.csv: 8c31db863761feab
    analyses/marked_strips_folds.csv: 6a78c41e7ff59914
    arrays.npz: da71c1c0cff22e41
    strips.csv: e7a17ea9127a6893
results:
  analyses/wave_peers.csv: 51103062fdd7caf8
working_files:
  counts.csv: 9e01e6ad4c0c7973
