"""The slow bands as seen during the QRS complex and at its onset, with no beat detection.

QRS activity is |D3| + |D4|, and its envelope is the 40 ms moving mean, mirrored at the ends. The
"qrs" weights follow the envelope. The "onset" weights follow the envelope times its rise since
the previous sample. No band is shifted to make up for its delay.
"""

import numpy as np
from scipy.ndimage import uniform_filter1d

from wpwbench.ecg.canonical import to_samples
from wpwbench.representations.lead_tables import Table, nest, repeat
from wpwbench.representations.m3.bands import Band
from wpwbench.representations.row_statistics import mean_product, percentile

SLOW_BANDS = ("A6", "D6", "D5")
WEIGHTINGS = ("qrs", "onset")
ENVELOPE_MS = 40


class Weighting:
    """Weighted means along each lead."""

    def __init__(self, weights: np.ndarray, activity_squares: np.ndarray) -> None:
        self._weights = weights
        self._mean_weight = weights.mean(axis=1)
        self.activity_power = self.mean(activity_squares)

    def mean(self, rows: np.ndarray) -> np.ndarray:
        return mean_product(self._weights, rows) / self._mean_weight


class WeightedBand:
    def __init__(self, band: Band, weightings: dict[str, Weighting], in_qrs: np.ndarray) -> None:
        self.weightings = weightings
        self.mean_square = band.mean_square
        squares, sizes = np.square(band.rows), np.abs(band.rows)
        self.power = {name: weighting.mean(squares) for name, weighting in weightings.items()}
        self.onset_value = weightings["onset"].mean(band.rows)
        self.onset_size = weightings["onset"].mean(sizes)
        self.qrs_peak = (sizes * in_qrs).max(axis=1)


def describe(bands: dict[str, Band]) -> dict[str, WeightedBand]:
    activity = np.abs(bands["D3"].rows) + np.abs(bands["D4"].rows)
    envelope = uniform_filter1d(activity, to_samples(ENVELOPE_MS))
    rise = np.diff(envelope, prepend=envelope[:, :1]).clip(0, np.inf)
    activity_squares = np.square(activity)
    weightings = {
        name: Weighting(weights, activity_squares)
        for name, weights in zip(WEIGHTINGS, (envelope, envelope * rise), strict=True)
    }
    top_decile = percentile(np.sort(envelope), 90).astype(np.float32)
    in_qrs = (envelope >= top_decile[:, np.newaxis]).astype(np.float32)
    return {name: WeightedBand(bands[name], weightings, in_qrs) for name in SLOW_BANDS}


BAND_TABLE: Table[WeightedBand] = {
    **repeat("{}_power", lambda band, name: band.power[name], WEIGHTINGS),
    **repeat(
        "{}_power_over_mean_power",
        lambda band, name: band.power[name] / band.mean_square,
        WEIGHTINGS,
    ),
    **repeat(
        "{}_power_over_activity_power",
        lambda band, name: band.power[name] / band.weightings[name].activity_power,
        WEIGHTINGS,
    ),
    "qrs_peak_size": lambda band: band.qrs_peak,
    "onset_signed_value": lambda band: band.onset_value,
    "onset_sign_consistency": lambda band: np.abs(band.onset_value) / band.onset_size,
}

TABLE: Table[dict[str, WeightedBand]] = {
    name: read for band in SLOW_BANDS for name, read in nest(band, BAND_TABLE, f"{band}_").items()
}
