"""Statistics of each row of a C-contiguous float32 matrix, returned in double precision.

Sums run in single precision, which is good to about six digits and twice as fast.
"""

import numpy as np

from wpwbench.compiled import kernel


class Moments:
    """Population moments. Kurtosis is the excess, and Hjorth's mobility is per sample."""

    def __init__(self, rows: np.ndarray) -> None:
        self.rows = rows
        moments = np.empty((9, len(rows)))
        _measure_moments(rows, moments)
        self.mean, self.mean_size, self.variance = moments[:3]
        self.skewness, fourth, self.fifth, self.sixth = moments[3:7]
        self.kurtosis = fourth - 3
        self.sd = np.sqrt(self.variance)
        self.mean_square = self.variance + self.mean**2
        self.rms = np.sqrt(self.mean_square)
        slope_variance, bend_variance = moments[7:]
        self.mobility = np.sqrt(slope_variance / self.variance)
        self.complexity = np.sqrt(bend_variance / slope_variance) / self.mobility

    def share_beyond(self, sds: float) -> np.ndarray:
        """The share of samples more than `sds` standard deviations from the mean."""
        return self._excursions(sds)[0] / self.rows.shape[1]

    def crossings_beyond(self, sds: float) -> np.ndarray:
        """How often a row leaves or re-enters that range."""
        return self._excursions(sds)[1]

    def _excursions(self, sds: float) -> np.ndarray:
        counts = np.empty((2, len(self.rows)))
        _count_excursions(self.rows, self.mean, sds * self.sd, counts)
        return counts


def mean_product(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    sums = np.empty(len(left))
    _sum_products(left, right, sums)
    return sums / left.shape[1]


def correlation(left: Moments, right: Moments) -> np.ndarray:
    """Pearson's, for rows whose means are not large beside their spread."""
    return (mean_product(left.rows, right.rows) - left.mean * right.mean) / (left.sd * right.sd)


def entropy_bits(weights: np.ndarray) -> np.ndarray:
    """Shannon entropy of each row, once it is scaled to sum to one."""
    shares = weights / weights.sum(axis=1, keepdims=True)
    return -(shares * np.log2(np.where(shares > 0, shares, 1))).sum(axis=1)


def percentile(ascending: np.ndarray, percent: float) -> np.ndarray:
    """Of sorted rows, interpolated linearly as in `np.percentile`. `percent` is below 100."""
    below, part = divmod((ascending.shape[1] - 1) * percent / 100, 1)
    lower = ascending[:, int(below)].astype(np.float64)
    return lower + part * (ascending[:, int(below) + 1] - lower)


def median_deviation(ascending: np.ndarray) -> np.ndarray:
    """The unscaled median absolute deviation of sorted rows from their median."""
    deviations = np.empty(len(ascending))
    _find_median_deviations(ascending, percentile(ascending, 50), deviations)
    return deviations


@kernel
def _measure_moments(rows: np.ndarray, moments: np.ndarray) -> None:
    samples = rows.shape[1]
    zero = np.float32(0)
    for index in range(len(rows)):
        row = rows[index]
        total = size = zero
        for sample in range(samples):
            total += row[sample]
            size += abs(row[sample])
        mean = np.float32(total / samples)

        second = zero
        for sample in range(samples):
            second += (row[sample] - mean) * (row[sample] - mean)

        # Standardising first keeps sixth powers within single precision's range.
        scale = np.float32(np.sqrt(samples / second))
        third = fourth = fifth = sixth = zero
        for sample in range(samples):
            score = (row[sample] - mean) * scale
            cube = score * score * score
            third += cube
            fourth += cube * score
            fifth += cube * score * score
            sixth += cube * cube

        first_slope, last_slope = row[1] - row[0], row[-1] - row[-2]
        slopes, bends = last_slope * last_slope, zero
        for sample in range(samples - 2):
            slope = row[sample + 1] - row[sample]
            bend = row[sample + 2] - row[sample + 1] - slope
            slopes += slope * slope
            bends += bend * bend
        # A sum of differences telescopes.
        mean_slope = (row[-1] - row[0]) / (samples - 1)
        mean_bend = (last_slope - first_slope) / (samples - 2)

        for place, power_sum in enumerate((total, size, second, third, fourth, fifth, sixth)):
            moments[place, index] = power_sum / samples
        moments[7, index] = slopes / (samples - 1) - mean_slope * mean_slope
        moments[8, index] = bends / (samples - 2) - mean_bend * mean_bend


@kernel
def _count_excursions(
    rows: np.ndarray, centres: np.ndarray, limits: np.ndarray, counts: np.ndarray
) -> None:
    for index in range(len(rows)):
        row, centre, limit = rows[index], np.float32(centres[index]), np.float32(limits[index])
        # Counting in floats keeps the vector lanes narrow, and is exact up to 2**24.
        beyond, crossings = np.float32(abs(row[0] - centre) > limit), np.float32(0)
        for sample in range(len(row) - 1):
            was_beyond = abs(row[sample] - centre) > limit
            is_beyond = abs(row[sample + 1] - centre) > limit
            beyond += np.float32(is_beyond)
            crossings += np.float32(is_beyond != was_beyond)
        counts[0, index], counts[1, index] = beyond, crossings


@kernel
def _sum_products(left: np.ndarray, right: np.ndarray, sums: np.ndarray) -> None:
    for index in range(len(left)):
        total = np.float32(0)
        for sample in range(left.shape[1]):
            total += left[index, sample] * right[index, sample]
        sums[index] = total


@kernel
def _find_median_deviations(
    ascending: np.ndarray, medians: np.ndarray, deviations: np.ndarray
) -> None:
    """The values nearest the median are a run of the sorted row, which bisection finds."""
    samples = ascending.shape[1]
    for index in range(len(ascending)):
        row, median = ascending[index], medians[index]
        deviations[index] = 0
        for run in ((samples + 1) // 2, samples // 2 + 1):
            start, latest_start = 0, samples - run
            while start < latest_start:
                middle = (start + latest_start) // 2
                if median - row[middle] > row[middle + run] - median:
                    start = middle + 1
                else:
                    latest_start = middle
            deviations[index] += max(median - row[start], row[start + run - 1] - median) / 2
