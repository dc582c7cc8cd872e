"""What the Snakefile does before any job runs."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from wpwbench.config.loading import load_settings
from wpwbench.errors import InputError
from wpwbench.steps.planning.plan import Plan

# glibc otherwise hands every large array back to the kernel and faults it in again, which slows
# a network's training step and the feature kernels.
ALLOCATOR_SETTINGS = {"MALLOC_MMAP_THRESHOLD_": 2**25, "MALLOC_TRIM_THRESHOLD_": 2**28}
DEFAULT_JOBS_PER_SECONDS = (100, 1)


def start(config: Mapping[str, Any], config_dir: Path, *, is_main_process: bool) -> Plan:
    """Validate the settings and plan the study, or exit with a message."""
    for name, size_bytes in ALLOCATOR_SETTINGS.items():
        os.environ.setdefault(name, str(size_bytes))
    try:
        plan = Plan(load_settings(config, config_dir))
        if is_main_process:
            plan.forget_stale_markers()
    except InputError as error:
        print(f"wpwbench: error: {error}", file=sys.stderr)
        # Snakemake would turn SystemExit into a traceback.
        os._exit(1)
    return plan


def lift_default_rate_limit(scheduler: Any) -> None:
    """Under a rate limit, Snakemake 9.27 wakes its scheduler every second for each job that has
    finished, which soon fills a core. No option turns the limit off. A user's own limit stays."""
    limiter = scheduler.job_rate_limiter
    if limiter and (limiter.max_jobs, limiter.timespan) == DEFAULT_JOBS_PER_SECONDS:
        scheduler.job_rate_limiter = None
