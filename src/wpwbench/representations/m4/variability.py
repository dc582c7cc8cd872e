"""The 58 features of the spread between a lead's beats. A MAD is not scaled to an SD."""

import numpy as np

from wpwbench.ecg.beat_stacks import BEAT_TIMES_MS, beat_window, median_across_beats
from wpwbench.representations.columns import span_label, time_label
from wpwbench.representations.m4.morphology import ZONES_MS, evenly_spaced, slur
from wpwbench.representations.segment_measures import area_ms, gradient_per_ms

POINTS = evenly_spaced(50)
SLUR_WINDOW = beat_window(-80, -20)
SLURRED_SD = 0.5
VARIABILITY_NAMES = (
    *(f"amplitude_mad_at_{time_label(time_ms)}_ms" for time_ms in BEAT_TIMES_MS[POINTS]),
    *(f"area_mad_{span_label(*zone_ms)}" for zone_ms in ZONES_MS),
    "slurred_beat_share",
)


def measure_variability(beats: np.ndarray, kept: np.ndarray) -> np.ndarray:
    """Of one record's aligned beats: values shaped (leads, VARIABILITY_NAMES)."""
    areas_ms = [area_ms(beats[..., beat_window(*zone_ms)]) for zone_ms in ZONES_MS]
    slurs = slur(np.abs(gradient_per_ms(beats)), SLUR_WINDOW)
    measures = np.dstack([beats[..., POINTS], *areas_ms, slurs])
    deviations = measures - median_across_beats(measures, kept)[:, None]
    mads = median_across_beats(np.abs(deviations[..., :-1]), kept)
    is_slurred = deviations[..., -1] > SLURRED_SD * slurs.std(axis=1, where=kept, keepdims=True)
    return np.column_stack([mads, is_slurred.mean(axis=1, where=kept)])
