"""What the corpora with wave marks share.

Besides what `catalogue.py` lists, their modules provide `read_marked_leads(header)`.
"""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd
import wfdb

from wpwbench.corpora.catalogue import CATALOGUE_COLUMNS
from wpwbench.delineation.reference import parse_marks

ARRHYTHMIA, SINUS = "ARRHYTHMIA", "SINUS"


def marked_catalogue(
    folder: Path, headers: Sequence[Path], arrhythmic: Sequence[bool]
) -> pd.DataFrame:
    paths = [header.relative_to(folder) for header in headers]
    columns = {
        "record_id": [path.stem for path in paths],
        "patient_id": [path.stem for path in paths],
        "header": [path.as_posix() for path in paths],
        "signal": [path.with_suffix(".dat").as_posix() for path in paths],
        "diagnoses": [f"{ARRHYTHMIA if each else SINUS}:100" for each in arrhythmic],
    }
    return pd.DataFrame(columns).reindex(columns=CATALOGUE_COLUMNS)


def read_marks(path: Path, rate_hz: float) -> pd.DataFrame:
    marks = wfdb.read_annotations(path.absolute())
    return parse_marks(marks.symbol, marks.sample * (1000 / rate_hz))
