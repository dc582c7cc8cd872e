"""50 features of the Welch spectrum: Hann segments of 1,024 samples, half overlap, means removed.

A band holds the bins from its lower edge up to, but not at, its upper one. Relative power and the
shape measures refer to 0.5-40 Hz, whose own relative power is its share of the whole spectrum.
The study names neither its ratios nor its measures of change. Here the record's halves are its
first and last four segments, compared by centroid and by total variation distance.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft

from wpwbench.ecg.canonical import RATE_HZ
from wpwbench.representations.lead_tables import Table, repeat
from wpwbench.representations.row_statistics import entropy_bits

SEGMENT_SAMPLES = 1024
BIN_HZ = RATE_HZ / SEGMENT_SAMPLES
WINDOW = np.hanning(SEGMENT_SAMPLES + 1)[:-1].astype(np.float32)
# One-sided power in mV^2 for each squared Fourier coefficient.
POWER_SCALE = 2 / (SEGMENT_SAMPLES * np.square(WINDOW, dtype=np.float64).sum())

BandHz = tuple[float, float]
FULL_BAND_HZ = (0.5, 40)
BROAD_BANDS_HZ = ((0.5, 3), (3, 8), (8, 15), (15, 25), (25, 40), (15, 40))
NARROW_BANDS_HZ = tuple((max(2.5 * step, FULL_BAND_HZ[0]), 2.5 * (step + 1)) for step in range(16))
RATIOS_HZ = (
    ((3, 8), (0.5, 3)),
    ((8, 15), (3, 8)),
    ((15, 40), (0.5, 3)),
    ((15, 40), (3, 8)),
    ((25, 40), (8, 15)),
)
BAND_NAME = "{0[0]:g}_to_{0[1]:g}_hz"


def _bins(band_hz: BandHz) -> slice:
    return slice(int(-(-band_hz[0] // BIN_HZ)), int(-(-band_hz[1] // BIN_HZ)))


FREQUENCIES_HZ = fft.rfftfreq(SEGMENT_SAMPLES, 1 / RATE_HZ)[_bins(FULL_BAND_HZ)]


class Spectrum:
    def __init__(self, rows_mv: np.ndarray) -> None:
        segments = sliding_window_view(rows_mv, SEGMENT_SAMPLES, axis=1)[:, :: SEGMENT_SAMPLES // 2]
        tapered = segments - segments.mean(axis=2, keepdims=True)
        tapered *= WINDOW
        squares = np.square(np.abs(fft.rfft(tapered)))
        halves = squares.reshape(len(rows_mv), 2, -1, squares.shape[2]).mean(axis=2)
        self._power_mv2 = POWER_SCALE * halves.mean(axis=1, dtype=np.float64)
        # Zero frequency and the Nyquist frequency have no negative twin.
        self.whole_power_mv2 = np.trapezoid(self._power_mv2)
        self.full_power_mv2 = self.power_mv2(FULL_BAND_HZ)
        self.shares = _full_band_shares(self._power_mv2)
        self.centroid_hz = self.mean_of(FREQUENCIES_HZ)
        self.share_changes = _full_band_shares(halves[:, 1]) - _full_band_shares(halves[:, 0])
        self._cumulative_shares = self.shares.cumsum(axis=1)

    def power_mv2(self, band_hz: BandHz) -> np.ndarray:
        return self._power_mv2[:, _bins(band_hz)].sum(axis=1)

    def mean_of(self, values: np.ndarray) -> np.ndarray:
        return (self.shares * values).sum(axis=1)

    def roll_off_hz(self, percent: float) -> np.ndarray:
        return FREQUENCIES_HZ[(self._cumulative_shares >= percent / 100).argmax(axis=1)]


def _full_band_shares(power: np.ndarray) -> np.ndarray:
    in_band = power[:, _bins(FULL_BAND_HZ)].astype(np.float64)
    return in_band / in_band.sum(axis=1, keepdims=True)


TABLE: Table[Spectrum] = {
    **repeat(f"power_{BAND_NAME}_mv2", Spectrum.power_mv2, (FULL_BAND_HZ, *BROAD_BANDS_HZ)),
    "relative_power_0p5_to_40_hz": lambda s: s.full_power_mv2 / s.whole_power_mv2,
    **repeat(
        f"relative_power_{BAND_NAME}",
        lambda s, band: s.power_mv2(band) / s.full_power_mv2,
        (*BROAD_BANDS_HZ, *NARROW_BANDS_HZ),
    ),
    **repeat(
        "power_{0[0][0]}_to_{0[0][1]}_hz_over_{0[1][0]}_to_{0[1][1]}_hz",
        lambda s, bands: s.power_mv2(bands[0]) / s.power_mv2(bands[1]),
        RATIOS_HZ,
    ),
    **repeat(
        f"log_power_{BAND_NAME}",
        lambda s, band: np.log10(s.power_mv2(band)),
        (FULL_BAND_HZ, (15, 40)),
    ),
    "spectral_centroid_hz": lambda s: s.centroid_hz,
    "spectral_spread_hz": lambda s: np.sqrt(s.mean_of(FREQUENCIES_HZ**2) - s.centroid_hz**2),
    "spectral_entropy_bits": lambda s: entropy_bits(s.shares),
    "spectral_flatness": lambda s: np.exp(np.log(s.shares).mean(axis=1)) * len(FREQUENCIES_HZ),
    "spectral_peak_hz": lambda s: FREQUENCIES_HZ[s.shares.argmax(axis=1)],
    "spectral_peak_over_mean": lambda s: s.shares.max(axis=1) * len(FREQUENCIES_HZ),
    **repeat("spectral_roll_off_{}_percent_hz", Spectrum.roll_off_hz, (25, 50, 75, 90, 95)),
    "spectral_centroid_change_hz": lambda s: (s.share_changes * FREQUENCIES_HZ).sum(axis=1),
    "spectral_distance_between_halves": lambda s: np.abs(s.share_changes).sum(axis=1) / 2,
}
