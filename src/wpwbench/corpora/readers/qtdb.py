"""QTDB (Laguna et al., 1997): two leads, which share the first cardiologist's marks."""

from collections.abc import Iterator
from pathlib import Path

import pandas as pd
import wfdb

from wpwbench.config.study import CorpusSettings
from wpwbench.corpora.marked import marked_catalogue, read_marks
from wpwbench.delineation.reference import MarkedLead

RELEASE = "qtdb/1.0.0"
TABLES = "*.q1c"
# Excerpts from the European ST-T Database, which recorded some people more than once.
SAME_PATIENT = {"sele0122": "sele0121", "sele0126": "sele0124", "sele0133": "sele0129"}
MIN_SINUS_SHARE = 0.9


def read_catalogue(folder: Path, settings: CorpusSettings) -> pd.DataFrame:
    marks = sorted(folder.glob(TABLES))
    headers = [path.with_suffix(".hea") for path in marks]
    catalogue = marked_catalogue(folder, headers, list(map(_is_arrhythmic, marks)))
    return catalogue.assign(patient_id=catalogue["patient_id"].replace(SAME_PATIENT))


def read_marked_leads(header: Path) -> Iterator[MarkedLead]:
    record = wfdb.read_record(header.absolute(), layout="uniform")
    rate_hz = record.metadata.fs
    waves = read_marks(header.with_suffix(".q1c"), rate_hz)
    for channel, signal_mv in zip(record.metadata.signals, record.signals.values.T, strict=True):
        yield MarkedLead(channel.name, signal_mv, rate_hz, waves, skips_beats=True)


def _is_arrhythmic(marks: Path) -> bool:
    """QTDB names no rhythm. A sinus beat is marked as normal, and follows a P wave."""
    waves = "".join(s for s in wfdb.read_annotations(marks.absolute()).symbol if s not in "()tu")
    return waves.count("pN") < MIN_SINUS_SHARE * len(waves.replace("p", ""))
