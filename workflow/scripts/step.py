from wpwbench.steps.job import run_job

run_job(snakemake)
