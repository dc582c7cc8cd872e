"""Whole studies through Snakemake, each from nothing."""

import math
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.measuring import Figure, Measurement, in_units
from benchmarks.records import real_headers
from benchmarks.workspace import Workspace, workspace
from wpwbench.ecg.store import StoredSignals

FAST_DETECTORS = ["m2", "m3", "m4", "m5"]
PAPER_SIZE = {
    "ptbxl_records": 21_799,
    "ptbxl_positives": 70,
    "csn_records": 45_152,
    "csn_positives": 72,
}
ATRIAL_FIBRILLATION = {"164889003": 100}


def on_csn(data_dir: Path) -> Iterator[Measurement]:
    yield partial(_feature_rules, data_dir, sorted({*real_headers(data_dir, "CSN 500 Hz", 1000)}))


def demo(data_dir: Path) -> Iterator[Measurement]:
    yield _demo


def ptbxl100(data_dir: Path) -> Iterator[Measurement]:
    yield partial(_ptbxl100, data_dir)


def scale(data_dir: Path) -> Iterator[Measurement]:
    yield partial(_simulated_study, 0.1)
    yield partial(_simulated_study, 1)


def _feature_rules(data_dir: Path, headers: list[Path]) -> Iterator[Figure]:
    """So few records hold no WPW, so the folds are stratified on a commoner label."""
    with workspace(
        "paper",
        study="bench",
        corpora=["csn"],
        labels={"rules": {"strict": ATRIAL_FIBRILLATION}},
        expected=None,
        shards=1,
        detectors=FAST_DETECTORS,
    ) as space:
        for source in (file for header in headers for file in (header, header.with_suffix(".mat"))):
            link = space.folder / "data" / source.relative_to(data_dir)
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(source)
        space.run("features", cores=1)
        yield _features_in_units(space, "CSN 500 Hz", math.inf)
        yield from space.largest_stages(6)


def _demo() -> Iterator[Figure]:
    with workspace("demo") as space:
        yield Figure("demo, simulated, 2 cores", space.run("all").wall_s / 60, "min", 5)
        yield from space.largest_stages()


def _ptbxl100(data_dir: Path) -> Iterator[Figure]:
    """The second run adds M1 and M7 to the work of the first."""
    with workspace("ptbxl100", data_dir=str(data_dir)) as space:
        fast_s = space.run("development", study="bench", detectors=FAST_DETECTORS).wall_s
        yield Figure("ptbxl100 without M1 and M7, 2 cores", fast_s / 60, "min", 20)
        yield Figure(
            "ptbxl100, 2 cores", (fast_s + space.run("development").wall_s) / 60, "min", 90
        )
        yield Figure("ptbxl100 with nothing to do", space.run("development").wall_s, "s", 5)
        yield _features_in_units(space, "PTB-XL 100 Hz", 20)
        yield from space.largest_stages()
        curve_s = space.run("learning_curve").wall_s
        yield Figure("ptbxl100's learning curve, 2 cores", curve_s / 60, "min", 40)
        yield Figure("  the other analyses and the report", space.run("report").wall_s / 60, "min")
        yield from space.largest_stages(20)


def _simulated_study(share: float) -> Iterator[Figure]:
    """Positives stay at the paper's number, so that the gate passes as much at either size."""
    sizes = {
        name: round(count * share) if name.endswith("records") else count
        for name, count in PAPER_SIZE.items()
    }
    with workspace(
        "paper",
        study="bench",
        simulation={"seed": 7, "georgia_records": 2} | sizes,
        expected=None,
        shards=math.ceil(32 * share),
        detectors=FAST_DETECTORS,
        contact_reason="To time scoring.",
    ) as space:
        space.run("download")
        cost = space.run("vote")
        name = f"{sizes['ptbxl_records'] + sizes['csn_records']:,} simulated records"
        yield Figure(f"{name}, ingestion to vote, M2-M5", cost.wall_s / 60, "min", 45)
        yield Figure("  cores busy", cost.cpu_s / cost.wall_s, "of 2")
        yield Figure("  largest job", cost.largest_process_mb / 1000, "GB", 6)
        sources_gb = space.size_gb("work/simulation")
        note = f"and {sources_gb:.1f} GB of simulated releases, which stand for data/"
        yield Figure("  work/", space.size_gb("work") - sources_gb, "GB", 20, note=note)
        yield _features_in_units(space, "simulated", 20)
        yield from space.largest_stages()
        space.run("development")
        scoring = space.run("test")
        note = f"{scoring.wall_s:.0f} s"
        yield Figure("  scoring the test fold", scoring.largest_process_mb, "MB", note=note)
        if share < 1:
            yield from _two_cores_against_one(space)


def _two_cores_against_one(space: Workspace) -> Iterator[Figure]:
    again = ("--forcerun", "find_landmarks", "extract_features")
    one, two = (space.run("features", *again, cores=cores) for cores in (1, 2))
    yield Figure("M2-M5 rules, two cores over one", one.wall_s / two.wall_s, "times", at_least=1.8)
    yield Figure("  cores busy under --cores 1", one.cpu_s / one.wall_s, "of 1", 1.1)


def _features_in_units(space: Workspace, data: str, at_most: float) -> Figure:
    """The jobs' whole time, the start of Python in each included."""
    stages = ["find_landmarks beats", *(f"extract_features {name}" for name in FAST_DETECTORS)]
    records = len(StoredSignals(list(space.folder.glob("work/ingest/*/*.int16"))))
    name = f"M2-M5 rules a record, {records:,} of {data}"
    return in_units(name, space.jobs()["s"][stages].sum() / records, at_most)
