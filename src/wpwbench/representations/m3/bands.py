"""Statistics of each wavelet band, and relations between the bands of one transform.

Energy is the sum of squares, its logarithm is decimal, and relative energy and entropy are taken
over the five bands in use.
"""

from functools import cached_property

import numpy as np

from wpwbench.compiled import kernel
from wpwbench.ecg.wavelets import BANDS
from wpwbench.representations.lead_tables import Table, nest, repeat
from wpwbench.representations.row_statistics import (
    Moments,
    correlation,
    entropy_bits,
    mean_product,
    median_deviation,
    percentile,
)

SIZE_PERCENTS = (95, 99)
CORRELATED_BANDS = (("A6", "D6"), ("D6", "D5"), ("D5", "D4"), ("D4", "D3"), ("D6", "D4"))


class Band(Moments):
    """One band's coefficients, shaped (leads, samples), and their summaries."""

    def __init__(self, rows: np.ndarray) -> None:
        super().__init__(rows)
        self.energy = self.mean_square * rows.shape[1]
        halves = rows.reshape(2 * len(rows), -1)
        self.first_half_share = mean_product(halves, halves)[::2] / (2 * self.mean_square)

    @cached_property
    def order(self) -> OrderStatistics:
        return OrderStatistics(self.rows)


class OrderStatistics:
    """The summaries that take a sort."""

    def __init__(self, rows: np.ndarray) -> None:
        ascending, sizes = _sort_values_and_sizes(rows)
        self.mad = median_deviation(ascending)
        self.peak = sizes[:, -1].astype(np.float64)
        self.size_percentiles = {percent: percentile(sizes, percent) for percent in SIZE_PERCENTS}
        self.gini = np.empty(len(rows))
        _measure_gini_of_squares(sizes, self.gini)


def describe(transform: dict[str, np.ndarray]) -> dict[str, Band]:
    return {name: Band(rows) for name, rows in transform.items()}


def _sort_values_and_sizes(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """`np.sort(rows)` and `np.sort(abs(rows))` from one sort, the costliest step of M3.

    With its sign bit rotated to the far end, a float's bits sort as an integer by size.
    """
    keys, ascending = np.empty(rows.shape, np.uint32), np.empty(rows.shape, np.uint32)
    _rotate_signs(rows.view(np.uint32).ravel(), keys.ravel())
    keys.sort()
    _deal_by_sign(keys, ascending)
    keys >>= 1
    return ascending.view(np.float32), keys.view(np.float32)


@kernel
def _rotate_signs(bits: np.ndarray, keys: np.ndarray) -> None:
    for index in range(len(bits)):
        keys[index] = bits[index] << 1 | bits[index] >> 31


@kernel
def _deal_by_sign(keys: np.ndarray, ascending: np.ndarray) -> None:
    """From the largest size down, negatives fill a row from the left, the rest from the right."""
    last = np.uint64(keys.shape[1] - 1)
    for index in range(len(keys)):
        left = np.uint64(0)
        for dealt in range(np.uint64(keys.shape[1])):
            key = keys[index, last - dealt]
            # Writing to both ends avoids a branch; the wrong one is overwritten later.
            ascending[index, left] = ascending[index, last - dealt + left] = key >> 1 | key << 31
            left += np.uint64(key & 1)


@kernel
def _measure_gini_of_squares(ascending_sizes: np.ndarray, gini: np.ndarray) -> None:
    samples = ascending_sizes.shape[1]
    for index in range(len(ascending_sizes)):
        total = ranked = np.float32(0)
        for rank in range(samples):
            square = ascending_sizes[index, rank] * ascending_sizes[index, rank]
            total += square
            ranked += np.float32(np.int32(rank)) * square
        gini[index] = (2.0 * ranked / total + 1) / samples - 1


BAND_TABLE: Table[Band] = {
    "peak_size": lambda band: band.order.peak,
    **repeat(
        "size_percentile_{}", lambda band, key: band.order.size_percentiles[key], SIZE_PERCENTS
    ),
    "crest_factor": lambda band: band.order.peak / band.rms,
    "sd": lambda band: band.sd,
    "mad": lambda band: band.order.mad,
    "skewness": lambda band: band.skewness,
    "kurtosis": lambda band: band.kurtosis,
    "gini_of_squares": lambda band: band.order.gini,
    "share_beyond_3_sd": lambda band: band.share_beyond(3),
    "hjorth_mobility": lambda band: band.mobility,
    "hjorth_complexity": lambda band: band.complexity,
    "first_half_energy_share": lambda band: band.first_half_share,
    "energy": lambda band: band.energy,
    "log_energy": lambda band: np.log10(band.energy),
}

TABLE: Table[dict[str, Band]] = {
    **{name: read for band in BANDS for name, read in nest(band, BAND_TABLE, f"{band}_").items()},
    **repeat(
        "{}_relative_energy",
        lambda bands, name: bands[name].energy / sum(band.energy for band in bands.values()),
        BANDS,
    ),
}

STATIONARY_TABLE: Table[dict[str, Band]] = {
    **TABLE,
    "band_entropy": lambda bands: entropy_bits(
        np.column_stack([band.energy for band in bands.values()])
    ),
    **repeat(
        "{0[0]}_{0[1]}_correlation",
        lambda bands, pair: correlation(bands[pair[0]], bands[pair[1]]),
        CORRELATED_BANDS,
    ),
}
