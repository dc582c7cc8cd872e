"""The table of a study's records, and its parts."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from wpwbench.config.folds import TEST_FOLD
from wpwbench.config.study import MANIFEST
from wpwbench.provenance.tables import KEY_COLUMNS, read_table
lazy from wpwbench.corpora.readers import manifest
lazy from wpwbench.ecg.user_files import UserFile


def read_records(tables: Sequence[Path], part: str | None = None) -> pd.DataFrame:
    """Records sorted by key: `development` is folds 1-9, `test` is fold 10, and otherwise all.

    The index counts from 0, and is a development record's row in every shard and score array.
    """
    records = pd.concat(map(read_table, tables))
    if part in ("development", "test"):
        records = records[(records["fold"] == TEST_FOLD) == (part == "test")]
    return records.sort_values(KEY_COLUMNS, ignore_index=True)


def signal_sources(records: pd.DataFrame, data_dir: Path) -> list[Path | UserFile]:
    return [
        manifest.user_file(row) if row.release == MANIFEST else data_dir / row.release / row.header
        for row in records.itertuples()
    ]
