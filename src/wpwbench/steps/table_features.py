"""Joining a representation that comes as a table to the development records."""

from pathlib import Path

import numpy as np

from wpwbench.corpora.records import read_records
from wpwbench.provenance.files import read_json
from wpwbench.representations.extraction import representation_module
from wpwbench.representations.table import write_features


def join_table(
    representation: str,
    table: Path,
    downloaded: Path,
    corpora: list[str],
    records: Path,
    features: Path,
    description: Path,
) -> None:
    development = read_records([records], "development")
    covered = development["corpus"].isin(corpora)
    if not read_json(downloaded) or not covered.any():
        write_features(features, description, np.empty((len(development), 0)), [], {}, corpora)
        return
    record_ids = development["record_id"][covered]
    names, joined = representation_module(representation).join(table, record_ids)
    values = np.full((len(development), len(names)), np.nan, np.float32)
    values[covered] = joined.values
    write_features(features, description, values, names, joined.missing, corpora)
