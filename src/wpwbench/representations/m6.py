"""M6: the Marquette 12SL measurements of PTB-XL+ (Strodthoff et al., 2023). It reads no signal.

The pool is the table's 782 columns, and the mean over leads of each measure that all twelve have.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from wpwbench.ecg.canonical import LEADS
from wpwbench.errors import InputError
from wpwbench.provenance.foreign_tables import ForeignTable
from wpwbench.representations.batch import Features

RELEASE = "ptb-xl-plus/1.0.1"
TABLE = "features/12sl_features.csv"
CORPUS_READER = "ptbxl"
KEY = "ecg_id"


def join(path: Path, record_ids: Sequence[str]) -> tuple[list[str], Features]:
    """Feature names, and one row for each of `record_ids`, matched by key."""
    table = ForeignTable(path, [KEY])
    keys = table.integers(KEY).astype(str)
    if keys.duplicated().any():
        raise InputError(f"{path}: {KEY} {keys[keys.duplicated()].iloc[0]} is listed twice")
    columns = {name: table.numbers(name) for name in table.rows if name != KEY}
    for measure in [name.removesuffix("_I") for name in columns if name.endswith("_I")]:
        by_lead = [f"{measure}_{lead}" for lead in LEADS]
        if columns.keys() >= set(by_lead):
            leads = pd.concat([columns[name] for name in by_lead], axis=1)
            columns[f"{measure}_LeadMean"] = leads.mean(axis=1)
    joined = pd.DataFrame(columns).set_axis(keys).reindex(record_ids)
    features = Features(joined.to_numpy())
    features.blank(~joined.index.isin(keys)[:, None], "record not in the table")
    features.blank(~np.isfinite(features.values), "empty in the table")
    return list(columns), features
