"""18 features of how a lead moves: Hjorth's parameters, time asymmetry, permutation entropy.

Rise-minus-fall energy is a share of all the increments' energy. The slope ratio compares the mean
rising step with the mean falling one. Permutation entropy is a share of its maximum, its delays
are in samples, and of two equal samples the earlier counts as the smaller.
"""

from itertools import combinations
from math import factorial, log2

import numpy as np

from wpwbench.compiled import kernel
from wpwbench.ecg.canonical import to_samples
from wpwbench.representations.lead_tables import Table, repeat
from wpwbench.representations.row_statistics import Moments, entropy_bits, mean_product

LAGS_MS = (4, 8, 16)
ORDERS_AND_DELAYS = ((3, 2), (3, 4), (3, 8), (4, 4))


class Dynamics:
    def __init__(self, leads: Moments) -> None:
        self.leads = leads
        self.steps = self._increments(1)
        self.increments = {lag_ms: self._increments(to_samples(lag_ms)) for lag_ms in LAGS_MS}
        self.rising_share = _share_positive(self.steps.rows)

    def _increments(self, lag: int) -> Moments:
        return Moments(self.leads.rows[:, lag:] - self.leads.rows[:, :-lag])

    def rise_minus_fall_energy(self, lag_ms: int) -> np.ndarray:
        increments = self.increments[lag_ms]
        return mean_product(increments.rows, np.abs(increments.rows)) / increments.mean_square

    def rise_over_fall_slope(self) -> np.ndarray:
        rise, fall = self.steps.mean_size + self.steps.mean, self.steps.mean_size - self.steps.mean
        return (rise / self.rising_share) / (fall / _share_positive(-self.steps.rows))

    def permutation_entropy(self, order_and_delay: tuple[int, int]) -> np.ndarray:
        order, delay = order_and_delay
        # An ordering is identified by one bit for each pair of its samples.
        pairs = delay * np.array(list(combinations(range(order), 2)))
        counts = np.zeros((len(self.leads.rows), 1 << len(pairs)), np.int32)
        _count_orderings(self.leads.rows, pairs, counts)
        return entropy_bits(counts) / log2(factorial(order))


def _share_positive(rows: np.ndarray) -> np.ndarray:
    # NumPy counts a whole array many times faster than it counts along an axis.
    return np.array([np.count_nonzero(row) for row in rows > 0]) / rows.shape[1]


@kernel
def _count_orderings(rows: np.ndarray, pairs: np.ndarray, counts: np.ndarray) -> None:
    codes = np.empty(rows.shape[1] - pairs[-1, 1], np.uint8)
    for index in range(len(rows)):
        for start in range(len(codes)):
            codes[start] = 0
        for pair in range(len(pairs)):
            early, late = rows[index, pairs[pair, 0] :], rows[index, pairs[pair, 1] :]
            for start in range(len(codes)):
                codes[start] = 2 * codes[start] + (early[start] > late[start])
        for code in codes:
            counts[index, code] += 1


TABLE: Table[Dynamics] = {
    "hjorth_activity_mv2": lambda d: d.leads.variance,
    "hjorth_mobility": lambda d: d.leads.mobility,
    "hjorth_complexity": lambda d: d.leads.complexity,
    "slope_hjorth_mobility": lambda d: d.steps.mobility,
    "slope_hjorth_complexity": lambda d: d.steps.complexity,
    "rectified_hjorth_mobility": lambda d: Moments(np.abs(d.leads.rows)).mobility,
    **repeat("increment_skewness_{}_ms", lambda d, lag_ms: d.increments[lag_ms].skewness, LAGS_MS),
    **repeat("rise_minus_fall_energy_{}_ms", Dynamics.rise_minus_fall_energy, LAGS_MS),
    "rise_over_fall_slope": Dynamics.rise_over_fall_slope,
    "share_rising": lambda d: d.rising_share,
    **repeat(
        "permutation_entropy_order_{0[0]}_delay_{0[1]}",
        Dynamics.permutation_entropy,
        ORDERS_AND_DELAYS,
    ),
}
