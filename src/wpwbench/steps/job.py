"""Running one Snakemake job.

A step is a plain function. Each of its arguments is filled by name, from the rule's inputs,
outputs and wildcards, the stage's parameters and context, or the local settings, and is converted
to its annotated type. No other setting can reach it, so its folder's name covers all that it reads.
"""

import inspect
import sys
import traceback
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from wpwbench.errors import InputError

# The rest of `LOCAL_SETTINGS` is resolved by the plan.
PASSED_SETTINGS = ("mirrors", "download_workers", "contact_reason")


def run_job(job: Any) -> None:
    """Run the step that `job.params.call` names. Progress goes to the job's log."""
    with Path(job.log[0]).open("w", buffering=1) as log, redirect_stdout(log):
        try:
            call_step(job)
        except (InputError, OSError) as error:
            for stream in (log, sys.stderr):
                print(f"\nwpwbench: error: {error}\n", file=stream)
            sys.exit(1)
        except Exception:
            traceback.print_exc(file=log)
            raise


def call_step(job: Any) -> None:
    call = job.params.call
    available = {name: job.config[name] for name in PASSED_SETTINGS}
    available |= {"threads": job.threads, **call.get("parameters", {}), **call.get("context", {})}
    available["parameters"] = call.get("parameters", {})
    for files in (job.wildcards, job.input, job.output):
        for name, value in files.items():
            available[name] = str(value) if isinstance(value, str) else list(map(str, value))
    if "entry" in available:
        available["entry"] = {
            "path": available["entry"],
            "step": call["step"],
            "simulated": call["simulated"],
            "parameters": call["parameters"],
            "upstream": available.get("upstream", []),
        }
    call_by_name(getattr(import_module(call["module"]), call["function"]), available)


def call_by_name(function: Callable[..., Any], available: Mapping[str, Any]) -> Any:
    return function(
        **{
            name: TypeAdapter(argument.annotation).validate_python(available[name])
            for name, argument in inspect.signature(function).parameters.items()
            if name in available
        }
    )
