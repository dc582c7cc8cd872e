"""A user's own corpus: a CSV with `path`, `patient_id` and `label`, as the review page exports."""

import os
from pathlib import Path
from typing import Any

import pandas as pd

from wpwbench.config.folds import ALL_FOLDS
from wpwbench.config.study import CorpusSettings
from wpwbench.corpora.catalogue import CATALOGUE_COLUMNS
from wpwbench.corpora.labels import CONFIRMED
from wpwbench.ecg.formats.finding import recording_named_by
from wpwbench.ecg.formats.reading import ReadOptions
from wpwbench.ecg.user_files import UserFile
from wpwbench.errors import InputError
from wpwbench.provenance.files import digest_bytes
from wpwbench.provenance.foreign_tables import ForeignTable
from wpwbench.provenance.spreadsheet import protect, unprotect

RELEASE = "manifest"
REQUIRED = ["path", "patient_id", "label"]
NUMBERS = ["window_start_s", "given_rate_hz", "age_years"]
OPTIONAL = [*NUMBERS, "given_unit", "fold", "sex", "device"]
# The workflow makes these columns, so a manifest's own are passed over.
RESERVED = {"corpus", "release", "limit_to_rate_hz", *CATALOGUE_COLUMNS} - {*REQUIRED, *OPTIONAL}
IS_POSITIVE = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}


def read_catalogue(folder: Path, settings: CorpusSettings) -> pd.DataFrame:
    """Paths in the manifest are absolute, or start from its own folder."""
    table = ForeignTable(Path(str(settings.manifest)), REQUIRED, OPTIONAL)
    if table.rows.empty:
        raise InputError(f"{table.path}: lists no recording")
    has_folds = "fold" in table.rows
    groups = [name for name in table.rows if name not in {*REQUIRED, *OPTIONAL, *RESERVED}]
    rows = table.rows = table.rows.reindex(columns=REQUIRED + OPTIONAL + groups)
    positive = rows["label"].str.lower().str.replace(r"[.,]0+$", "", regex=True).map(IS_POSITIVE)
    table.refuse(positive.isna(), "label", "is neither 0 nor 1")
    paths = rows["path"].map(lambda cell: _locate(table.path.parent, unprotect(cell)))
    table.refuse(~paths.map(Path.is_file), "path", "is no file")
    table.refuse(paths.map(Path.resolve).duplicated(), "path", "is listed twice")
    patients = rows["patient_id"].map(unprotect)
    names = [Path(os.path.relpath(path, table.path.parent)).as_posix() for path in paths]
    catalogue = rows[[*groups, "sex", "device", "given_unit"]].map(_as_text, na_action="ignore")
    return catalogue.assign(
        record_id=list(map(protect, names)),
        patient_id=patients.map(protect),
        header=paths.map(str),
        signal=paths.map(str),
        diagnoses=positive.map({True: f"{CONFIRMED}:100", False: ""}),
        validated=float("nan"),
        fold=table.integers("fold") if has_folds else patients.map(fold_of),
        limit_to_rate_hz=settings.rate_hz,
        **{name: table.numbers(name) for name in NUMBERS},
    )


def fold_of(patient_id: str) -> int:
    """By the id alone, so that a manifest can grow and move nobody out of the test fold."""
    return ALL_FOLDS[int(digest_bytes(patient_id.encode()), 16) % len(ALL_FOLDS)]


def user_file(record: Any) -> UserFile:
    """From a row of the catalogue."""
    rate_hz, unit, start_s = (
        None if pd.isna(cell) else cell
        for cell in (record.given_rate_hz, record.given_unit, record.window_start_s)
    )
    options = ReadOptions(rate_hz, unit)
    return UserFile(Path(record.header), options, start_s or 0, int(record.limit_to_rate_hz))


def _locate(folder: Path, written: str) -> Path:
    """Windows writes backslashes."""
    path = recording_named_by(folder / written)
    return path if path.exists() else recording_named_by(folder / written.replace("\\", "/"))


def _as_text(cell: Any) -> Any:
    return protect(unprotect(cell)) if isinstance(cell, str) else cell
