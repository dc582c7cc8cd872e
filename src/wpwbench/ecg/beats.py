"""Finding one anchor a beat, which all leads share."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pywt
from scipy import ndimage, signal

from wpwbench.config.signal import BeatSettings
from wpwbench.ecg.canonical import LEADS, RATE_HZ, SAMPLES, to_samples

NO_BEAT = -1
THRESHOLD_SD = 0.5
REFINEMENT_MS = 50
WAVELET_SAMPLES = 5120
QRS_BAND = signal.butter(2, (5, 15), "bandpass", fs=RATE_HZ, output="sos")


def rms_across_leads(signals_mv: np.ndarray) -> np.ndarray:
    """Reduce (anything, leads, samples) to (anything, samples)."""
    return np.sqrt(np.einsum("als,als->as", signals_mv, signals_mv) / signals_mv.shape[1])


def _lead_ii(signals_mv: np.ndarray) -> np.ndarray:
    return signals_mv[:, LEADS.index("II")]


def _wavelet_details(traces_mv: np.ndarray) -> np.ndarray:
    padded_mv = np.pad(traces_mv, ((0, 0), (0, WAVELET_SAMPLES - SAMPLES)), mode="reflect")
    # Levels five and six would change neither band.
    _, d4, d3, _, _ = pywt.swt(padded_mv, "db4", level=4, trim_approx=True, norm=True)
    return np.abs(d3[:, :SAMPLES]) + np.abs(d4[:, :SAMPLES])


def _squared_band_gradient(traces_mv: np.ndarray) -> np.ndarray:
    return np.gradient(signal.sosfiltfilt(QRS_BAND, traces_mv), axis=1) ** 2


def _squared_difference(traces_mv: np.ndarray) -> np.ndarray:
    return np.diff(traces_mv, prepend=traces_mv[:, :1]) ** 2


@dataclass(frozen=True)
class Detector:
    trace: Callable[[np.ndarray], np.ndarray]
    emphasise_qrs: Callable[[np.ndarray], np.ndarray]
    smoothing_ms: int
    spacing_ms: int


DETECTORS = {
    "wavelet": Detector(rms_across_leads, _wavelet_details, 40, 250),
    "pan_tompkins": Detector(rms_across_leads, _squared_band_gradient, 150, 250),
    "single_lead": Detector(_lead_ii, _squared_difference, 80, 300),
}
MAX_BEATS = SAMPLES // to_samples(min(detector.spacing_ms for detector in DETECTORS.values()))


def detect_beats(signals_mv: np.ndarray, settings: BeatSettings) -> np.ndarray:
    """Anchors of filtered signals shaped (records, 12, 5000).

    Returns ascending sample numbers shaped (records, MAX_BEATS), padded with NO_BEAT. The moving
    mean takes the envelope to be zero outside the record.
    """
    detector = DETECTORS[settings.detector]
    traces_mv = detector.trace(signals_mv)
    envelopes = ndimage.uniform_filter1d(
        detector.emphasise_qrs(traces_mv), to_samples(detector.smoothing_ms), mode="constant"
    )
    thresholds = envelopes.mean(axis=1) + THRESHOLD_SD * envelopes.std(axis=1)
    reach = to_samples(REFINEMENT_MS)
    anchors = np.full((len(signals_mv), MAX_BEATS), NO_BEAT, np.int16)
    for record, envelope in enumerate(envelopes):
        peaks, _ = signal.find_peaks(
            envelope, height=thresholds[record], distance=to_samples(detector.spacing_ms)
        )
        nearby = np.clip(peaks[:, None] + np.arange(-reach, reach + 1), 0, SAMPLES - 1)
        largest = np.abs(traces_mv[record, nearby]).argmax(axis=1)
        anchors[record, : len(peaks)] = nearby[np.arange(len(peaks)), largest]
    return anchors
