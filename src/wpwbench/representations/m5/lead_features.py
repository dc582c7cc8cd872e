"""How the leads of the median beat relate to each other. Blocks are shaped (records, 12, 350)."""

from itertools import combinations

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from wpwbench.ecg.beat_stacks import beat_window
from wpwbench.ecg.canonical import LEADS, MS_PER_SAMPLE, to_samples
from wpwbench.representations.columns import Columns
from wpwbench.representations.m5.loops import SLOW_SHARE
from wpwbench.representations.segment_measures import area_ms, centred, gradient_per_ms, rms

PAIRS = tuple(combinations(LEADS, 2))
FIRST_LEADS, SECOND_LEADS = np.triu_indices(len(LEADS), 1)
QRS = beat_window(-40, 80)
MAX_LAG_MS = 40
ONSET_SEARCH = beat_window(-100, 80)
# Opposite to the normal axis of 60 degrees, where the fewest hearts point.
AXIS_CUT_DEG = -120


def describe_pairs(blocks_mv: np.ndarray) -> Columns:
    """Columns shaped (records, PAIRS).

    The best lag has the greatest signed correlation, and is positive when the first lead is the
    later. Outside the window, a lead counts as its mean.
    """
    qrs_mv = blocks_mv[..., QRS]
    deviations_mv = centred(qrs_mv)
    units = deviations_mv / np.linalg.norm(deviations_mv, axis=2, keepdims=True)
    reach = to_samples(MAX_LAG_MS)
    lagged = sliding_window_view(np.pad(units, ((0, 0), (0, 0), (reach, reach))), units.shape[2], 2)
    all_correlations = np.ascontiguousarray(lagged) @ units.mT[:, None]
    correlations = all_correlations.mT[:, FIRST_LEADS, SECOND_LEADS]
    sizes_mv = rms(qrs_mv)
    return {
        "best_lag_ms": (correlations.argmax(axis=2) - reach) * MS_PER_SAMPLE,
        "peak_correlation": correlations.max(axis=2),
        "zero_lag_correlation": correlations[..., reach],
        "rms_ratio": sizes_mv[:, FIRST_LEADS] / sizes_mv[:, SECOND_LEADS],
    }


def describe_leads(blocks_mv: np.ndarray) -> Columns:
    """Columns shaped (records, 12), scaled by each lead's largest QRS deflection."""
    means_mv = blocks_mv[..., beat_window(0, 40)].mean(axis=2)
    return {"scaled_mean_0_to_40_ms": means_mv / np.abs(blocks_mv[..., QRS]).max(axis=2)}


def describe_axis(blocks_mv: np.ndarray) -> Columns:
    """The direction of the net QRS areas in I and aVF, from -120 up to 240 degrees."""
    areas_mv_ms = area_ms(blocks_mv[..., QRS])
    axis = np.arctan2(areas_mv_ms[:, LEADS.index("aVF")], areas_mv_ms[:, LEADS.index("I")])
    return {"frontal_axis_deg": (np.degrees(axis) - AXIS_CUT_DEG) % 360 + AXIS_CUT_DEG}


def describe_all_leads(blocks_mv: np.ndarray) -> Columns:
    """A lead's onset is its first sample that is not slow, since at its peak it is slow again."""
    steepness = np.abs(gradient_per_ms(blocks_mv[..., ONSET_SEARCH]))
    onsets = (steepness >= SLOW_SHARE * steepness.max(axis=2, keepdims=True)).argmax(axis=2)
    deviations_mv = centred(blocks_mv[..., QRS])
    scatter = deviations_mv @ deviations_mv.mT
    return {
        "onset_sd_ms": onsets.std(axis=1) * MS_PER_SAMPLE,
        "participation_ratio": np.linalg.trace(scatter) ** 2 / (scatter**2).sum(axis=(1, 2)),
    }
