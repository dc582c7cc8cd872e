"""The table of wave marks that a delineator fills."""

import numpy as np

from wpwbench.ecg.canonical import LEADS

DELINEATED_LEADS = ("II", "V1", "V5")
DELINEATED_ROWS = [LEADS.index(lead) for lead in DELINEATED_LEADS]
MARKS = (
    "p_onset",
    "p_peak",
    "p_offset",
    "qrs_onset",
    "r_peak",
    "qrs_offset",
    "t_onset",
    "t_peak",
    "t_offset",
)
MAX_BEATS = 40
ABSENT = -1


def empty_marks(records: int) -> np.ndarray:
    """Sample numbers shaped (records, delineated leads, beats, marks), all absent."""
    return np.full((records, len(DELINEATED_LEADS), MAX_BEATS, len(MARKS)), ABSENT, np.int16)
