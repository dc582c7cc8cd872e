"""The error analysis's simple measures of a record, which owe nothing to any detector."""

import numpy as np

from wpwbench.config.signal import BeatSettings
from wpwbench.ecg.beat_stacks import ANCHOR, MIN_BEATS, beat_window, cut_beats
from wpwbench.ecg.beats import NO_BEAT, detect_beats
from wpwbench.ecg.canonical import LEADS, MS_PER_SAMPLE
from wpwbench.representations.segment_measures import area_ms, gradient_per_ms

DESCRIPTORS = (
    "beat_count",
    "heart_rate_bpm",
    "slow_phase_ms",
    "qrs_proxy_ms",
    "onset_area_mv_ms",
    "qrs_proxy_cv",
    "r_amplitude_mv",
    "scaled_slope_per_ms",
)
UPSTROKE, QRS = beat_window(-40, 0), beat_window(-100, 100)
STEEP_SHARE = 0.15
LEAD_II = LEADS.index("II")
MIN_ANCHOR_MV = 1e-9


def describe_beats(signals_mv: np.ndarray) -> dict[str, float]:
    """Of one filtered record: medians over the single-lead detector's beats."""
    (anchors,) = detect_beats(signals_mv[None], BeatSettings(detector="single_lead"))
    anchors = anchors[anchors != NO_BEAT]
    stacks_mv = cut_beats(signals_mv, anchors)
    if stacks_mv.shape[1] < MIN_BEATS:
        return dict.fromkeys(DESCRIPTORS, np.nan) | {"beat_count": len(anchors)}
    slopes = np.abs(gradient_per_ms(stacks_mv))
    steep = slopes[LEAD_II, :, QRS] > STEEP_SHARE * slopes[LEAD_II, :, QRS].max(1, keepdims=True)
    proxy_ms = (steep.shape[1] - 1 - steep[:, ::-1].argmax(1) - steep.argmax(1)) * MS_PER_SAMPLE

    usable = signals_mv.any(axis=1)
    upstrokes_mv, rising = stacks_mv[usable][..., UPSTROKE], slopes[usable][..., UPSTROKE]
    slow_ms = (rising >= rising.max(axis=2, keepdims=True) / 2).argmax(axis=2) * MS_PER_SAMPLE
    chords_mv = np.linspace(upstrokes_mv[..., 0], upstrokes_mv[..., -1], rising.shape[2], axis=2)
    sizes_mv = np.maximum(np.abs(stacks_mv[usable][..., ANCHOR]), MIN_ANCHOR_MV)
    values = (
        len(anchors),
        60_000 / (np.median(np.diff(anchors)) * MS_PER_SAMPLE),
        np.median(slow_ms, axis=1).min(),
        np.median(proxy_ms),
        np.median(area_ms(np.abs(upstrokes_mv - chords_mv)), axis=1).max(),
        proxy_ms.std() / proxy_ms.mean(),
        np.median(np.abs(stacks_mv[LEAD_II, :, ANCHOR])),
        np.median(rising.max(axis=2) / sizes_mv, axis=1).max(),
    )
    return dict(zip(DESCRIPTORS, map(float, values), strict=True))
