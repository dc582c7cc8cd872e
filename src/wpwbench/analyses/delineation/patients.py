"""The methods that may be scored on one set of patients, and paired comparisons between them."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from scipy import stats

from wpwbench.analyses.delineation.material import HELD_OUT_FOLDS, METHOD_KEYS, RECORD_KEYS
from wpwbench.config.study import EvaluationSettings
from wpwbench.delineation.scoring import Metric, metric_of
from wpwbench.metrics.ranking import Estimate

# A method's name, and the corpora that it was trained on: none, for a peer.
type Method = tuple[str, str]


class Patients:
    """Every method's counts meet the same resamples of patients. A method's seeds are summed."""

    def __init__(self, counts: pd.DataFrame, settings: EvaluationSettings) -> None:
        self.counts, self._settings = counts, settings
        columns = counts.columns.difference([*RECORD_KEYS, *METHOD_KEYS])
        self._by_patient: dict[Method, pd.DataFrame] = {
            method: rows.groupby("patient_id")[columns].sum()
            for method, rows in counts.groupby(["method", "trained_on"], sort=False)
        }
        self.size = size = counts["patient_id"].nunique()
        generator = np.random.default_rng([settings.seed, size])
        draws = generator.multinomial(size, np.full(size, 1 / size), settings.resamples)
        weights = np.vstack([np.ones(size), draws])
        self._totals = {
            method: pd.DataFrame(weights @ each.to_numpy(), columns=columns)
            for method, each in self._by_patient.items()
        }
        self.methods = list(self._totals)

    def with_rhythm(self, rhythm: str) -> Patients | None:
        counts = self.counts[self.counts["rhythm"] == rhythm]
        return Patients(counts, self._settings) if len(counts) else None

    def resampled(self, method: Method, metric: Metric) -> np.ndarray:
        """The value, and then its resamples."""
        return metric_of(self._totals[method], metric)

    def compare(self, first: Method, second: Method, metric: Metric) -> tuple[Estimate, dict]:
        """First minus second, with two-sided p-values."""
        gaps = self.resampled(first, metric) - self.resampled(second, metric)
        tail = min((gaps[1:] <= 0).sum(), (gaps[1:] >= 0).sum())
        own_gaps = np.subtract(*(metric_of(self._by_patient[m], metric) for m in (first, second)))
        own_gaps = own_gaps[np.isfinite(own_gaps) & (own_gaps != 0)]
        return estimate(gaps), {
            "bootstrap_p": min(2 * (1 + tail) / len(gaps), 1) if np.isfinite(gaps[0]) else np.nan,
            "wilcoxon_p": stats.wilcoxon(own_gaps).pvalue if len(own_gaps) else np.nan,
        }


def estimate(resampled: np.ndarray) -> Estimate:
    """A resample in which the metric is undefined is left out."""
    known = resampled[np.isfinite(resampled)]
    return Estimate.of(known) if np.isfinite(resampled[0]) and len(known) > 1 else Estimate(np.nan)


def find_test_sets(
    counts: pd.DataFrame, settings: EvaluationSettings
) -> Iterator[tuple[str, Patients]]:
    """Each corpus's held-out patients for what was trained on it, and all of it for the rest."""
    for corpus, rows in counts.groupby("corpus"):
        is_peer, held_out = rows["trained_on"] == "", rows["fold"].isin(HELD_OUT_FOLDS)
        has_seen = np.array([corpus in sources.split() for sources in rows["trained_on"]])
        yield f"{corpus}, held out", Patients(rows[held_out & (has_seen | is_peer)], settings)
        yield f"{corpus}, all", Patients(rows[~has_seen], settings)
