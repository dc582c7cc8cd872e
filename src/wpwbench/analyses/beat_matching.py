"""How alike two records' 12-lead median beats are, for any number of pairs."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.preprocessing import normalize

from wpwbench.config.signal import BeatSettings
from wpwbench.ecg.beat_stacks import beat_window
from wpwbench.ecg.beats import detect_beats
from wpwbench.ecg.median_beat import median_beats
from wpwbench.ecg.store import in_batches
from wpwbench.provenance.tables import KEY_COLUMNS

WINDOW, EVERY_NTH_SAMPLE = beat_window(-200, 300), 4
COMPONENTS = 100
ROWS_PER_PRODUCT = 256
THRESHOLDS = (0.6, 0.7, 0.8, 0.9, 0.99)
# By the number of positives in the pair.
KINDS_OF_PAIR = ("negatives", "one of each", "positives")
PAIRS_LISTED = 25
DESCRIBED_BY = [*KEY_COLUMNS, "patient_id", "fold", "sex", "age_years"]


def beat_vectors(batches_mv: Iterable[np.ndarray], beats: BeatSettings) -> np.ndarray:
    """Each filtered record's median beat as one row of length 1; zeros if it has none."""
    rows = []
    for signals_mv in batches_mv:
        blocks_mv = median_beats(signals_mv, detect_beats(signals_mv, beats))
        sampled_mv = np.nan_to_num(blocks_mv[..., WINDOW][..., ::EVERY_NTH_SAMPLE])
        sampled_mv -= np.median(sampled_mv, axis=2, keepdims=True)
        rows.append(normalize(sampled_mv.reshape(len(sampled_mv), -1)).astype(np.float32))
    return np.concatenate(rows)


@dataclass(frozen=True)
class Whitening:
    """Plain correlation mostly measures what all hearts share. This weighs what sets one apart."""

    components: PCA

    @classmethod
    def of(cls, vectors: np.ndarray) -> Self:
        count = min(COMPONENTS, len(vectors) // 4)
        return cls(PCA(count, whiten=True, svd_solver="covariance_eigh").fit(vectors.astype(float)))

    def __call__(self, vectors: np.ndarray) -> np.ndarray:
        """Rows whose dot products are similarities. A record with no beat is like no other."""
        return normalize(self.components.transform(vectors)) * vectors.any(axis=1, keepdims=True)


def find_pairs(whitened: np.ndarray, records: pd.DataFrame, start: int = 0) -> pd.DataFrame:
    """Rows `first` and `second` that reach the lowest threshold; `second` is from `start` on."""
    found, whitened = [], whitened.astype(np.float32)
    for rows in in_batches(np.arange(start, len(whitened)), ROWS_PER_PRODUCT):
        similarity = whitened[rows] @ whitened[: rows[-1]].T
        second, first = np.nonzero(similarity >= THRESHOLDS[0])
        columns = {"first": first, "second": rows[second], "similarity": similarity[second, first]}
        found.append(pd.DataFrame(columns)[first < rows[second]])
    pairs, labels = pd.concat(found, ignore_index=True), records["label"].to_numpy()
    return pairs.assign(
        kind=np.take(KINDS_OF_PAIR, labels[pairs["first"]] + labels[pairs["second"]])
    )


def list_closest(
    pairs: pd.DataFrame, records: pd.DataFrame, limit: int = PAIRS_LISTED
) -> pd.DataFrame:
    """The most alike pairs of each kind, by name."""
    closest = pairs.sort_values("similarity", ascending=False, kind="stable")
    closest = closest.groupby("kind").head(limit)
    closest = closest.sort_values("kind", ascending=False, kind="stable", ignore_index=True)
    sides = [
        records.loc[closest[side], DESCRIBED_BY].reset_index(drop=True).add_prefix(prefix)
        for side, prefix in (("first", ""), ("second", "other_"))
    ]
    return pd.concat([*sides, closest[["kind", "similarity"]].round(4)], axis=1)
