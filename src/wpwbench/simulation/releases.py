"""Simulated stand-ins for the PhysioNet releases."""

from dataclasses import replace
from pathlib import Path

from wpwbench.config.simulation import SimulationSettings
from wpwbench.simulation.acquisition import CSN, GEORGIA, PTBXL
from wpwbench.simulation.challenge import write_csn, write_georgia
from wpwbench.simulation.cohort import Cohort
from wpwbench.simulation.device_table import write_device_table
from wpwbench.simulation.files import open_release
from wpwbench.simulation.heart import Kind
from wpwbench.simulation.marked_releases import write_ludb, write_qtdb
from wpwbench.simulation.ptbxl import write_ptbxl


def write_releases(root: Path, settings: SimulationSettings) -> dict[str, dict[str, int]]:
    """Write `<slug>/<version>/` folders, and count the records by hospital and kind of heart."""
    ptbxl = Cohort(PTBXL, settings.seed, settings.ptbxl_records, settings.ptbxl_positives)
    csn = Cohort(CSN, settings.seed, settings.csn_records, settings.csn_positives)
    georgia = Cohort(GEORGIA, settings.seed, settings.georgia_records, positives=1)
    ludb, qtdb = (
        Cohort(replace(CSN, name=name), settings.seed, settings.marked_records, positives=1)
        for name in ("ludb", "qtdb")
    )
    for folder, write, cohort in (
        ("ptb-xl/1.0.3", write_ptbxl, ptbxl),
        ("ptb-xl-plus/1.0.1", write_device_table, ptbxl),
        ("ecg-arrhythmia/1.0.0", write_csn, csn),
        ("challenge-2021/1.0.3", write_georgia, georgia),
        ("ludb/1.0.1", write_ludb, ludb),
        ("qtdb/1.0.0", write_qtdb, qtdb),
    ):
        with open_release(root / folder) as release:
            write(release, cohort)
    return {
        cohort.hospital.name: {kind.value: len(cohort.numbers_of(kind)) for kind in Kind}
        for cohort in (ptbxl, csn, georgia)
    }
