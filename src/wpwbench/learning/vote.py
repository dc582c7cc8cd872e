"""The rank vote against a frozen reference, and the suspicion levels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd

from wpwbench.metrics.thresholds import lowest_threshold_for
from wpwbench.provenance.files import read_json, write_json
from wpwbench.provenance.tables import as_written

LOWEST_LEVEL = "very_low"


def percentile_vote(reference: Mapping[str, np.ndarray], scores: pd.DataFrame) -> np.ndarray:
    """The mean over members of the share of the sorted reference at or below each score."""
    percentiles = [
        np.where(
            scores[name].isna(), np.nan, np.searchsorted(known, scores[name], "right") / len(known)
        )
        for name, known in reference.items()
    ]
    return as_written(np.mean(percentiles, axis=0))


def make_reference(oof: pd.DataFrame, members: Sequence[str]) -> dict[str, np.ndarray]:
    return {name: np.sort(oof[name].dropna().to_numpy()) for name in members}


def level_starts(scored: pd.DataFrame, precisions: Mapping[str, float]) -> dict[str, float]:
    """Each level starts at the lowest vote that meets its precision; at infinity if none does."""
    scored = scored.dropna(subset="vote")
    labels, votes = scored["label"].to_numpy(), scored["vote"].to_numpy()
    return {
        name: lowest_threshold_for(target, labels, votes) for name, target in precisions.items()
    }


@dataclass(frozen=True)
class FrozenVote:
    """All that scoring a new record takes from the nested out-of-fold scores."""

    reference: dict[str, np.ndarray]
    level_starts: dict[str, float]
    # The best-F1 threshold of every detector, and of the vote.
    thresholds: dict[str, float]

    def vote(self, scores: pd.DataFrame) -> np.ndarray:
        return percentile_vote(self.reference, scores)

    def levels(self, votes: np.ndarray) -> np.ndarray:
        levels = np.where(np.isnan(votes), None, LOWEST_LEVEL)  # type: ignore[call-overload]
        for name, start in self.level_starts.items():
            levels[votes >= start] = name
        return levels

    def write(self, path: Path) -> None:
        reference = {name: scores.tolist() for name, scores in self.reference.items()}
        write_json(path, vars(self) | {"reference": reference})

    @classmethod
    def read(cls, path: Path) -> Self:
        content = read_json(path)
        reference = {name: np.array(scores) for name, scores in content["reference"].items()}
        return cls(**content | {"reference": reference})
