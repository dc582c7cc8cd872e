"""Whether two tables of scores agree, and where they do not."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from wpwbench.metrics.ranking import average_precision
from wpwbench.provenance.tables import KEY_COLUMNS, RECORD_COLUMNS, detector_columns


@dataclass(frozen=True)
class Tolerance:
    max_score_change: float
    min_rank_correlation: float
    max_ap_change: float

    def __str__(self) -> str:
        return (
            f"a score may move by {self.max_score_change:g} and AP by {self.max_ap_change:g}, "
            f"with rank correlation {self.min_rank_correlation:g} or more"
        )


TREE_TOLERANCE = Tolerance(max_score_change=0.01, min_rank_correlation=0.999, max_ap_change=0.005)
# Rounding that differs in the last bit sends a network's training down another path.
NETWORK_TOLERANCE = Tolerance(max_score_change=1.0, min_rank_correlation=0.7, max_ap_change=0.1)


@dataclass(frozen=True)
class DetectorChange:
    name: str
    # `before` and `after` of the records whose score differs, by key, largest change first.
    moved: pd.DataFrame
    rank_correlation: float
    ap_before: float
    ap_after: float
    tolerance: Tolerance

    @property
    def agrees(self) -> bool:
        changes = (self.moved["after"] - self.moved["before"]).abs()
        return self.moved.empty or bool(
            (changes <= self.tolerance.max_score_change).all()
            and self.rank_correlation >= self.tolerance.min_rank_correlation
            and not abs(self.ap_after - self.ap_before) > self.tolerance.max_ap_change
        )


@dataclass(frozen=True)
class Comparison:
    # Differences in records, labels or detectors, for which there is no tolerance.
    mismatches: list[str]
    detectors: list[DetectorChange]

    @property
    def problems(self) -> list[str]:
        """What lies past tolerance. It quotes no score or metric."""
        past = [change.name for change in self.detectors if not change.agrees]
        return self.mismatches + ([f"the scores of {', '.join(past)} differ"] if past else [])


def network_columns(learners: Mapping[str, str], vote_members: Iterable[str]) -> set[str]:
    """The score columns that rest on a network, given each detector's learner."""
    networks = {name for name, learner in learners.items() if learner == "network"}
    return networks | ({"vote"} if networks.intersection(vote_members) else set())


def compare_scores(
    before: pd.DataFrame, after: pd.DataFrame, networks: Collection[str]
) -> Comparison:
    """Compare by record key. Columns named in `networks` get the wider tolerance."""
    before, after = before.set_index(KEY_COLUMNS), after.set_index(KEY_COLUMNS)
    mismatches = []
    for side, table, other in (("first", before, after), ("second", after, before)):
        if len(alone := table.index.difference(other.index)):
            mismatches.append(
                f"{len(alone):,} record(s) only in the {side}, as {' '.join(alone[0])}"
            )
        if alone := [name for name in detector_columns(table) if name not in other]:
            mismatches.append(f"detector(s) only in the {side}: {', '.join(alone)}")
    before, after = before.align(after, join="inner")
    for column in before.columns.intersection(RECORD_COLUMNS):
        if len(changed := before.index[before[column] != after[column]]):
            mismatches.append(
                f"{len(changed):,} record(s) changed {column}, as {' '.join(changed[0])}"
            )
    changes = [
        _compare_detector(
            name, before, after, NETWORK_TOLERANCE if name in networks else TREE_TOLERANCE
        )
        for name in detector_columns(before)
    ]
    return Comparison(mismatches, changes)


def _compare_detector(
    name: str, before: pd.DataFrame, after: pd.DataFrame, tolerance: Tolerance
) -> DetectorChange:
    pairs = pd.DataFrame({"before": before[name], "after": after[name]}).dropna(how="all")
    moved = pairs[pairs["before"] != pairs["after"]]
    change = (moved["after"] - moved["before"]).abs().fillna(np.inf).to_numpy()
    correlation = 1.0 if moved.empty else float(pairs.corr("spearman").iloc[0, 1])
    aps = [
        average_precision(scored["label"].to_numpy(), scored[name].to_numpy())
        for scored in (before.dropna(subset=name), after.dropna(subset=name))
    ]
    moved = moved.iloc[np.argsort(-change, kind="stable")]
    return DetectorChange(name, moved, correlation, aps[0], aps[1], tolerance)
