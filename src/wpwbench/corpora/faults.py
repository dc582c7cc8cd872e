"""Counting the records that were unreadable or only partly read."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from wpwbench.ecg.store import UNREADABLE
from wpwbench.errors import warn
from wpwbench.provenance.tables import KEY_COLUMNS


def fault_table(records: pd.DataFrame, faults: Sequence[Sequence[Sequence[str]]]) -> pd.DataFrame:
    """One row a fault, from each record's pairs of cause and detail."""
    keys = records[KEY_COLUMNS].itertuples(index=False)
    rows = [(*key, *fault) for key, found in zip(keys, faults, strict=True) for fault in found]
    return pd.DataFrame(rows, columns=[*KEY_COLUMNS, "cause", "detail"], dtype=str)


def is_unreadable(faults: pd.DataFrame) -> pd.Series:
    return faults["cause"].str.startswith(UNREADABLE)


def count_faults(records: pd.DataFrame, faults: pd.DataFrame) -> dict[str, Any]:
    """Counts for the log. Unreadable records are also told to whoever is watching."""
    unreadable = faults[is_unreadable(faults)]
    if len(unreadable):
        warn(
            f"{len(unreadable)} record(s) are unreadable and get only missing features; the first "
            f"is {unreadable['detail'].iloc[0]}"
        )
    return {
        "records": len(records),
        "read_whole": len(records) - len(faults.drop_duplicates(KEY_COLUMNS)),
        "records_by_fault": faults["cause"].value_counts().sort_index().to_dict(),
    }
