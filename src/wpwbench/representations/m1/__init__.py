"""M1: medians over the beats that a delineator marked in leads II, V1 and V5.

A lead has failed, and all its features are missing, if it has fewer than three R peaks.
"""

import numpy as np

from wpwbench.delineation.marks import DELINEATED_LEADS, DELINEATED_ROWS, MARKS, empty_marks
from wpwbench.ecg.beat_stacks import MIN_BEATS
from wpwbench.ecg.canonical import LEADS, SAMPLES
from wpwbench.representations.batch import TOO_FEW_BEATS, UNUSABLE_LEAD, Batch, Features
from wpwbench.representations.columns import Columns
from wpwbench.representations.m1 import rhythm, upstroke, waves
from wpwbench.representations.m1.beats import Beats, median_of_known

NOT_DELINEATED = "NeuroKit2 found no beats"
CONVENTIONAL_LEAD = "II"


def _describe(signals_mv: np.ndarray, marks: np.ndarray) -> Columns:
    beats = Beats(signals_mv[:, DELINEATED_ROWS], marks)
    r_peaks = marks[..., MARKS.index("r_peak")]
    upstrokes = upstroke.describe_slopes(beats) | upstroke.describe_shape(beats)
    per_beat = {
        **{f"upstroke_{name}": values for name, values in upstrokes.items()},
        **waves.describe_amplitudes(beats),
        **waves.describe_spectrum(beats),
        **waves.describe_st_t(beats),
    }
    per_lead = {name: median_of_known(beats.by_lead(values)) for name, values in per_beat.items()}
    per_lead |= rhythm.describe_variation(beats)
    return {
        **_of_lead(CONVENTIONAL_LEAD, rhythm.describe_conventional(beats, r_peaks)),
        "failed_lead_count": (rhythm.count_beats(r_peaks) < MIN_BEATS).sum(axis=1),
        **{
            name: values
            for lead in DELINEATED_LEADS
            for name, values in _of_lead(lead, per_lead).items()
        },
    }


def _of_lead(lead: str, columns: Columns) -> Columns:
    position = DELINEATED_LEADS.index(lead)
    return {f"{lead}_{name}": values[:, position] for name, values in columns.items()}


LANDMARKS = "waves"
FEATURE_NAMES = tuple(_describe(np.empty((0, len(LEADS), SAMPLES)), empty_marks(0)))
NEEDS_LEAD = np.array(
    [[name.startswith(f"{lead}_") for name in FEATURE_NAMES] for lead in DELINEATED_LEADS]
)


def compute(batch: Batch, not_delineated: str = NOT_DELINEATED) -> Features:
    with np.errstate(divide="ignore", invalid="ignore"):
        columns = _describe(batch.signals_mv, batch.landmarks)
    features = Features(np.column_stack(list(columns.values())))
    beat_counts = rhythm.count_beats(batch.landmarks[..., MARKS.index("r_peak")])
    features.blank(~batch.usable_leads[:, DELINEATED_ROWS] @ NEEDS_LEAD, UNUSABLE_LEAD)
    features.blank((beat_counts == 0) @ NEEDS_LEAD, not_delineated)
    features.blank((beat_counts < MIN_BEATS) @ NEEDS_LEAD, TOO_FEW_BEATS)
    return features
