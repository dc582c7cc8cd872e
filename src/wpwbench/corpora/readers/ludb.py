"""LUDB (Kalyakulina et al., 2020): 200 patients, with cardiologists' marks in all 12 leads."""

import re
from collections.abc import Iterator
from pathlib import Path

import pandas as pd
import wfdb

from wpwbench.config.study import CorpusSettings
from wpwbench.corpora.marked import marked_catalogue, read_marks
from wpwbench.delineation.reference import MarkedLead
from wpwbench.ecg.formats.wfdb_records import LUDB_STEPS_PER_MV

RELEASE = "ludb/1.0.1"
TABLES = "data/*"
ARRHYTHMIAS = re.compile(rb"fibrillation|flutter|iii degree|pacing|p-synchrony|extrasystol", re.I)


def read_catalogue(folder: Path, settings: CorpusSettings) -> pd.DataFrame:
    headers = sorted(folder.glob("data/*.hea"))
    arrhythmic = [bool(ARRHYTHMIAS.search(header.read_bytes())) for header in headers]
    return marked_catalogue(folder, headers, arrhythmic)


def read_marked_leads(header: Path) -> Iterator[MarkedLead]:
    record = wfdb.read_record(header.absolute(), layout="uniform", kind="digital")
    rate_hz = record.metadata.fs
    for channel, steps in zip(record.metadata.signals, record.signals.values.T, strict=True):
        waves = read_marks(header.with_suffix(f".{channel.name}"), rate_hz)
        yield MarkedLead(channel.name, steps / LUDB_STEPS_PER_MV, rate_hz, waves)
