# A SLURM cluster whose nodes share the working folder. The rules declare threads and memory.
executor: slurm
jobs: 100
# Downloading and publishing run where the workflow was started.
local-cores: 2
rerun-incomplete: true
scheduler: greedy
latency-wait: 60
# Add slurm_partition and slurm_account here if your cluster has no defaults for them.
default-resources:
  runtime: 60
set-resources:
  fit_network:
    runtime: 240
  sweep_fit:
    runtime: 240
