"""Six-level wavelet transforms of whole leads, in single precision.

The two finest details lie above 62.5 Hz, beyond the filter's band, and are not returned.
"""

from functools import cache

import numpy as np
import pywt

from wpwbench.compiled import kernel

LEVELS = 6
BANDS = ("A6", "D6", "D5", "D4", "D3")
# The levels that only their approximation is taken from.
SKIPPED_LEVELS = LEVELS + 1 - len(BANDS)
# Five times 1,024: it halves evenly at every level.
EXTENDED_SAMPLES = 5120


def extend_leads(signals_mv: np.ndarray) -> np.ndarray:
    """Lengthen (leads, samples) to 5,120 float32 samples, mirrored about the last one."""
    shortfall = EXTENDED_SAMPLES - signals_mv.shape[1]
    return np.pad(signals_mv.astype(np.float32, order="C"), ((0, 0), (0, shortfall)), "reflect")


def stationary_transform(extended_mv: np.ndarray, wavelet: str) -> dict[str, np.ndarray]:
    """The bands of `pywt.swt(level=6, norm=True, trim_approx=True)`, with the same delays."""
    bands = np.empty((len(BANDS), *extended_mv.shape), np.float32)
    _transform_leads(extended_mv, _normalised_taps(wavelet), bands)
    return dict(zip(BANDS, bands, strict=True))


def decimated_transform(extended_mv: np.ndarray, wavelet: str) -> dict[str, np.ndarray]:
    """The bands of the periodised discrete transform."""
    bands = pywt.wavedec(extended_mv, wavelet, "periodization", LEVELS)
    return dict(zip(BANDS, bands[: len(BANDS)], strict=True))


def packet_transform(extended_mv: np.ndarray, wavelet: str) -> np.ndarray:
    """The 16 periodised level-6 packets below 62.5 Hz: (nodes, leads, 80), by rising frequency."""
    nodes = pywt.wavedec(extended_mv, wavelet, "periodization", SKIPPED_LEVELS)[0][np.newaxis]
    for _ in range(SKIPPED_LEVELS, LEVELS):
        children = np.stack(pywt.dwt(nodes, wavelet, "periodization"), axis=1)
        # Decimation mirrors the spectrum of every second node, so its children change places.
        children[1::2] = children[1::2, ::-1]
        nodes = children.reshape(-1, *children.shape[2:])
    return nodes


@cache
def _normalised_taps(wavelet: str) -> np.ndarray:
    """Low-pass and high-pass taps in time order, scaled so that a level conserves energy."""
    filters = pywt.Wavelet(wavelet)
    return (np.array([filters.dec_lo[::-1], filters.dec_hi[::-1]]) / np.sqrt(2)).astype(np.float32)


@kernel
def _transform_leads(leads: np.ndarray, taps: np.ndarray, bands: np.ndarray) -> None:
    """The a-trous algorithm, a lead at a time so that its levels stay in cache."""
    samples, width = leads.shape[1], taps.shape[1]
    wrapped = np.empty(samples + (width << LEVELS), np.float32)
    for lead in range(len(leads)):
        approximation = leads[lead]
        for level in range(LEVELS):
            spacing = 1 << level
            before, after = (width // 2 - 1) * spacing, width // 2 * spacing
            _copy(approximation[samples - before :], wrapped)
            _copy(approximation, wrapped[before:])
            _copy(approximation[:after], wrapped[before + samples :])
            approximation = bands[0, lead]
            _correlate(wrapped, taps[0], spacing, approximation)
            if level >= SKIPPED_LEVELS:
                _correlate(wrapped, taps[1], spacing, bands[LEVELS - level, lead])


@kernel
def _copy(source: np.ndarray, target: np.ndarray) -> None:
    """Numba's slice assignment is slower than this loop, both to compile and to run."""
    for sample in range(len(source)):
        target[sample] = source[sample]


@kernel
def _correlate(source: np.ndarray, taps: np.ndarray, spacing: int, target: np.ndarray) -> None:
    """Orthogonal wavelets have an even number of taps; two a pass halves the stores."""
    for sample in range(len(target)):
        target[sample] = 0
    for tap in range(0, len(taps), 2):
        early, late = source[tap * spacing :], source[(tap + 1) * spacing :]
        early_tap, late_tap = taps[tap], taps[tap + 1]
        for sample in range(len(target)):
            target[sample] += early_tap * early[sample] + late_tap * late[sample]
