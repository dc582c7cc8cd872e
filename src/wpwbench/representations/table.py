"""A representation's features in work/.

Each shard is shaped (features, records), so that a fit reads only the features that it uses.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from wpwbench.provenance.arrays import map_array, write_array
from wpwbench.provenance.files import read_json, write_json


def write_features(
    shard: Path,
    description: Path,
    values: np.ndarray,
    names: Sequence[str],
    missing: dict[str, int],
    corpora: list[str] | None = None,
) -> None:
    """`values` is (records, features). `corpora` limits a representation to their records."""
    write_array(shard, np.ascontiguousarray(values.T))
    write_json(description, {"names": names, "corpora": corpora, "missing": missing})


class FeatureTable:
    """A table with no `names` is one whose source was absent."""

    def __init__(self, shards: Sequence[Path], description: Path) -> None:
        self._shards = shards
        described = read_json(description)
        self.names: list[str] = described["names"]
        self._corpora = described["corpora"]

    def covered(self, records: pd.DataFrame) -> pd.DataFrame:
        return records if self._corpora is None else records[records["corpus"].isin(self._corpora)]

    def matrix(self, names: Sequence[str]) -> np.ndarray:
        """These features of every record, shaped (records, features)."""
        positions = pd.Index(self.names).get_indexer(names)
        return np.concatenate([map_array(shard)[positions].T for shard in self._shards])

    def by_feature(self, rows: np.ndarray) -> np.ndarray:
        """Every feature of the ascending `rows`, shaped (features, records)."""
        values = np.empty((len(self.names), len(rows)), np.float32)
        start = 0
        for shard in map(map_array, self._shards):
            first, last = np.searchsorted(rows, [start, start + shard.shape[1]])
            values[:, first:last] = shard.take(rows[first:last] - start, axis=1)
            start += shard.shape[1]
        return values
