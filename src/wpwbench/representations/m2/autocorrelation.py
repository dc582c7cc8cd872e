"""14 features of the autocorrelation: mean removed, not corrected for overlap, one at lag zero.

The main peak is the highest value at the lags of 30-220 bpm, and its width is the unbroken time
above half that height. The second peak is the highest value at 1.5-2.5 times the main peak's lag.
Width and peak ratio are undefined unless the main peak is positive.
"""

from math import ceil

import numpy as np
from scipy import fft

from wpwbench.ecg.canonical import MS_PER_SAMPLE, SAMPLES, to_samples
from wpwbench.representations.lead_tables import Table, repeat
from wpwbench.representations.row_statistics import Moments

MS_PER_MINUTE = 60_000
SHORTEST_BEAT_LAG = ceil(MS_PER_MINUTE / 220 / MS_PER_SAMPLE)
LONGEST_BEAT_LAG = to_samples(MS_PER_MINUTE / 30)
LAGS = np.arange(5 * LONGEST_BEAT_LAG // 2 + 1, dtype=np.int16)
# Enough zeros that no lag in use wraps round.
FFT_SAMPLES = fft.next_fast_len(SAMPLES + len(LAGS), real=True)
TREND_LAGS = LAGS[to_samples(50) : to_samples(500) + 1]
CENTRED_TREND_LAGS_S = (TREND_LAGS - TREND_LAGS.mean()) * MS_PER_SAMPLE / 1000


class Autocorrelation:
    def __init__(self, leads: Moments) -> None:
        centred = leads.rows - leads.mean.astype(np.float32)[:, np.newaxis]
        coefficients = fft.rfft(centred, FFT_SAMPLES)
        coefficients *= coefficients.conj()
        covariances = fft.irfft(coefficients, FFT_SAMPLES)[:, : len(LAGS)]
        self.values = covariances / covariances[:, :1]
        beat_values = self.values[:, SHORTEST_BEAT_LAG : LONGEST_BEAT_LAG + 1]
        self.peak_lag = SHORTEST_BEAT_LAG + beat_values.argmax(axis=1)
        self.peak = beat_values.max(axis=1)

    def first_zero_ms(self) -> np.ndarray:
        reached = self.values <= 0
        return np.where(reached.any(axis=1), reached.argmax(axis=1) * MS_PER_SAMPLE, np.nan)

    def peak_width_ms(self) -> np.ndarray:
        # With a low value added at each end, every search stops.
        low = np.ones((len(self.values), len(LAGS) + 2), bool)
        low[:, 1:-1] = self.values <= self.peak[:, np.newaxis] / 2
        widths = [
            row[lag::-1].argmax() + row[lag:].argmax() - 1
            for row, lag in zip(low, self.peak_lag + 1, strict=True)
        ]
        return np.where(self.peak > 0, np.array(widths) * MS_PER_SAMPLE, np.nan)

    def second_peak_ratio(self) -> np.ndarray:
        second_peaks = [
            row[3 * lag // 2 : 5 * lag // 2 + 1].max()
            for row, lag in zip(self.values, self.peak_lag, strict=True)
        ]
        return np.where(self.peak > 0, np.array(second_peaks) / self.peak, np.nan)

    def trend_per_s(self) -> np.ndarray:
        """The least-squares slope."""
        products = self.values[:, TREND_LAGS] * CENTRED_TREND_LAGS_S
        return products.mean(axis=1) / CENTRED_TREND_LAGS_S.var()


TABLE: Table[Autocorrelation] = {
    **repeat(
        "autocorrelation_at_{}_ms",
        lambda a, lag_ms: a.values[:, to_samples(lag_ms)],
        (10, 20, 50, 100, 200, 300),
    ),
    "autocorrelation_first_zero_ms": Autocorrelation.first_zero_ms,
    "autocorrelation_peak": lambda a: a.peak,
    "autocorrelation_peak_lag_ms": lambda a: a.peak_lag * MS_PER_SAMPLE,
    "autocorrelation_peak_rate_bpm": lambda a: MS_PER_MINUTE / (a.peak_lag * MS_PER_SAMPLE),
    "autocorrelation_peak_width_ms": Autocorrelation.peak_width_ms,
    "autocorrelation_second_over_first_peak": Autocorrelation.second_peak_ratio,
    "autocorrelation_trend_per_s": Autocorrelation.trend_per_s,
    "autocorrelation_mean_size": lambda a: np.abs(a.values[:, TREND_LAGS]).mean(axis=1),
}
