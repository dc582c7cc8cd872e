"""Run the chosen sections, print one line a figure, and exit with 1 if a target is missed."""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from benchmarks import commands, delineation, extraction, learning, screening, studies
from benchmarks.measuring import Figure, Measurement, run_alone

SECTIONS = {
    "extraction": extraction.measurements,
    "learning": learning.measurements,
    "commands": commands.measurements,
    "screening": screening.measurements,
    "delineation": delineation.measurements,
    "rules": studies.on_csn,
    "demo": studies.demo,
    "ptbxl100": studies.ptbxl100,
    "scale": studies.scale,
}
QUICK_SECTIONS = ["extraction", "learning", "commands", "screening", "delineation", "rules"]
THREAD_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")


def main() -> int:
    parser = argparse.ArgumentParser(prog="make bench BENCH=", description=__doc__)
    parser.add_argument(
        "sections",
        nargs="*",
        default=QUICK_SECTIONS,
        help=f"any of {', '.join(SECTIONS)}; the last three take minutes to hours",
    )
    parser.add_argument("--data", type=Path, default=Path("data"), help="the PhysioNet releases")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"no section {min(unknown)!r}: choose from {', '.join(SECTIONS)}")
    missed = False
    for section in options.sections:
        print(f"\n== {section}", flush=True)
        for measurement in SECTIONS[section](options.data.absolute()):
            for figure in _in_fresh_process(
                measurement, one_core=section in ("extraction", "learning", "delineation")
            ):
                print(figure, flush=True)
                missed |= figure.missed
    return int(missed)


def _in_fresh_process(measurement: Measurement, *, one_core: bool) -> list[Figure]:
    """A process of its own gives each measurement its own peak memory."""
    for name in THREAD_VARIABLES:
        os.environ.pop(name, None)
    if one_core:
        os.environ.update(dict.fromkeys(THREAD_VARIABLES, "1"))
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(run_alone, measurement).result()


if __name__ == "__main__":
    sys.exit(main())
