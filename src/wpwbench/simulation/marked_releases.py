"""Cohorts in the layouts of LUDB and QTDB, with their true wave boundaries as marks."""

import tempfile
from pathlib import Path

import numpy as np
import wfdb

from wpwbench.ecg.canonical import LEADS
from wpwbench.simulation.cohort import Cohort
from wpwbench.simulation.files import Dialect, Release, header_text
from wpwbench.simulation.marks import true_marks

LUDB = Dialect(".dat", "16", "1000(0)/mV", [lead.lower() for lead in LEADS])
QTDB = Dialect(".dat", "16", "1000(0)/mV", ["ECG1", "ECG2"])
QTDB_ROWS = [LEADS.index(lead) for lead in ("II", "V5")]


def write_ludb(release: Release, cohort: Cohort) -> None:
    for visit, signals_uv in cohort.recordings_uv():
        stem, (symbols, samples) = f"data/{visit.number}", true_marks(cohort, visit)
        comments = ["Rhythm: Sinus rhythm.", *["Ventricular extrasystole."] * ("V" in symbols)]
        header = header_text(str(visit.number), signals_uv, LUDB, comments)
        release.write_record(stem, header, signals_uv, LUDB)
        marks = _encode(symbols, samples)
        for lead in LUDB.leads:
            release.write(f"{stem}.{lead}", [marks])


def write_qtdb(release: Release, cohort: Cohort) -> None:
    for visit, signals_uv in cohort.recordings_uv():
        stem, (symbols, samples) = f"sel{visit.number}", true_marks(cohort, visit)
        signals_uv = signals_uv[QTDB_ROWS]
        release.write_record(stem, header_text(stem, signals_uv, QTDB), signals_uv, QTDB)
        # As in most real records, T waves have no onset.
        kept = np.flatnonzero(np.roll(symbols, -1) != "t")
        release.write(f"{stem}.q1c", [_encode(np.take(symbols, kept).tolist(), samples[kept])])


def _encode(symbols: list[str], samples: np.ndarray) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        marks = wfdb.Annotation("marks", "atr", samples, symbols)
        wfdb.write_annotations(path := Path(folder, "marks.atr"), marks)
        return path.read_bytes()
