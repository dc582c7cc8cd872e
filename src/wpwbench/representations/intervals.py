"""The P wave and its distance from the QRS onset, on the median beat. A union adds these."""

import numpy as np

from wpwbench.ecg.beat_stacks import ANCHOR, BEAT_SAMPLES, beat_window, has_enough_beats
from wpwbench.ecg.canonical import LEADS, MS_PER_SAMPLE, to_samples
from wpwbench.ecg.median_beat import median_beats
from wpwbench.representations.batch import TOO_FEW_BEATS, UNUSABLE_LEAD, Batch, Features
from wpwbench.representations.columns import Columns, prefixed_names, tabulate
from wpwbench.representations.m5.geometry import magnitude
from wpwbench.representations.m5.loops import PROJECTED_LEADS, SLOW_SHARE, find_onsets, project
from wpwbench.representations.segment_measures import area_ms, gradient_per_ms

MEASURED_LEADS = ("I", "II", "aVF", "V1", "V2", "V5")
PLACES = [LEADS.index(lead) for lead in MEASURED_LEADS]
NEEDED = [LEADS.index(lead) for lead in (*PROJECTED_LEADS, *MEASURED_LEADS)]
P_EARLIEST_MS, P_LATEST_MS = 250, 40
SHORT_PR_MS = 120
QRS = beat_window(-100, 120)
SAMPLE_NUMBERS = np.arange(BEAT_SAMPLES)


def _describe(blocks_mv: np.ndarray) -> tuple[Columns, Columns]:
    """Columns by record and lead, and columns by record."""
    # Not the published RMS trace: its slope is zero at the anchor, where the search would stop.
    paths_mv = project(blocks_mv, "kors")
    onsets = find_onsets(paths_mv)
    beats_mv = blocks_mv[:, PLACES]
    before_onset = onsets[:, None, None] - SAMPLE_NUMBERS
    in_reach = (before_onset >= to_samples(P_LATEST_MS)) & (
        before_onset <= to_samples(P_EARLIEST_MS)
    )
    baselines_mv = np.nanmedian(np.where(in_reach, beats_mv, np.nan), axis=2, keepdims=True)
    waves_mv = np.where(in_reach, beats_mv - baselines_mv, 0)
    peaks = np.abs(waves_mv).argmax(axis=2, keepdims=True)
    heights_mv = np.take_along_axis(waves_mv, peaks, axis=2)
    to_onset_ms = (onsets[:, None] - peaks[..., 0]) * float(MS_PER_SAMPLE)
    at_onset_mv = np.take_along_axis(beats_mv - baselines_mv, onsets[:, None, None], axis=2)
    duration_ms = area_ms(waves_mv * np.sign(heights_mv) > np.abs(heights_mv) / 2)
    by_lead = {
        "p_to_onset_ms": to_onset_ms,
        "p_height_mv": heights_mv[..., 0],
        "p_size_mv": np.abs(heights_mv[..., 0]),
        "p_area_mv_ms": area_ms(waves_mv),
        "p_half_height_width_ms": duration_ms,
        "pr_slope_mv_per_ms": (at_onset_mv - heights_mv)[..., 0] / to_onset_ms,
        "p_over_qrs_size": np.abs(heights_mv[..., 0]) / np.abs(beats_mv[..., QRS]).max(axis=2),
        "p_width_over_p_to_onset": duration_ms / to_onset_ms,
    }
    speeds = magnitude(gradient_per_ms(paths_mv))[:, QRS]
    steep = speeds >= SLOW_SHARE * speeds.max(axis=1, keepdims=True)
    offsets = QRS.stop - 1 - steep[:, ::-1].argmax(axis=1)
    return by_lead, {
        "shortest_p_to_onset_ms": to_onset_ms.min(axis=1),
        "median_p_to_onset_ms": np.median(to_onset_ms, axis=1),
        "p_to_onset_sd_ms": to_onset_ms.std(axis=1),
        "short_p_to_onset_share": (to_onset_ms < SHORT_PR_MS).mean(axis=1),
        "onset_to_anchor_ms": (ANCHOR - onsets) * MS_PER_SAMPLE,
        "qrs_width_ms": (offsets - onsets) * MS_PER_SAMPLE,
    }


_BY_LEAD, _BY_RECORD = _describe(np.empty((0, len(LEADS), BEAT_SAMPLES)))

LANDMARKS = "beats"
FEATURE_NAMES = (*prefixed_names(MEASURED_LEADS, _BY_LEAD), *_BY_RECORD)


def compute(batch: Batch) -> Features:
    blocks_mv = np.nan_to_num(median_beats(batch.signals_mv, batch.landmarks))
    with np.errstate(divide="ignore", invalid="ignore"):
        features = Features(np.hstack([tabulate(columns) for columns in _describe(blocks_mv)]))
    features.blank(~batch.usable_leads[:, NEEDED].all(axis=1).reshape(-1, 1), UNUSABLE_LEAD)
    features.blank(~has_enough_beats(batch.landmarks)[:, None], TOO_FEW_BEATS)
    return features
