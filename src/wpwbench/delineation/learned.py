"""The shipped delineator's waves, as the table of marks that M1 reads."""

import numpy as np

from wpwbench.delineation.delineator import find_waves, load_delineator
from wpwbench.delineation.marks import (
    ABSENT,
    DELINEATED_ROWS,
    MARKS,
    MAX_BEATS,
    empty_marks,
)
from wpwbench.delineation.waves import group_into_beats
from wpwbench.ecg.canonical import MS_PER_SAMPLE, RATE_HZ, SAMPLES
from wpwbench.ecg.strips import Wave

TIMES = ["onset_ms", "offset_ms"]


def delineate(signals_mv: np.ndarray) -> np.ndarray:
    """Marks of filtered signals shaped (records, 12, samples); see `marks.empty_marks`."""
    leads_mv = signals_mv[:, DELINEATED_ROWS].reshape(-1, SAMPLES)
    waves = find_waves(load_delineator(), leads_mv, RATE_HZ)
    spans = (waves[TIMES] // MS_PER_SAMPLE).to_numpy(int)
    peaks = [
        start + _find_peak(leads_mv[strip, start:stop], wave)
        for strip, wave, (start, stop) in zip(waves["strip"], waves["wave"], spans, strict=True)
    ]
    beats = group_into_beats(waves.assign(peak_ms=MS_PER_SAMPLE * np.array(peaks, float)))
    beats = beats.assign(r_peak=beats["qrs_peak"], place=beats.groupby("strip").cumcount())
    beats = beats[beats["place"] < MAX_BEATS]
    marks = empty_marks(len(signals_mv))
    samples = (beats[list(MARKS)] // MS_PER_SAMPLE).fillna(ABSENT)
    marks[*np.divmod(beats["strip"], len(DELINEATED_ROWS)), beats["place"]] = samples
    return marks


def _find_peak(wave_mv: np.ndarray, wave: int) -> int:
    """R is the highest point, as it is for NeuroKit2. P and T may point either way."""
    return int(np.argmax(wave_mv if wave == Wave.QRS else np.abs(wave_mv - wave_mv[0])))
