"""Which ECGs cannot be judged. A model would give them a low score, which reads as "normal".

The limits were set on PTB-XL's folds 1-8, just outside what its real recordings reach.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from wpwbench.ecg.beat_stacks import MIN_BEATS, beat_window, cut_beats
from wpwbench.ecg.canonical import LEADS, LIMIT_MV, to_samples
from wpwbench.ecg.recording import Fault, Recording

LEAD_GROUPS = {"limb": slice(0, 6), "chest": slice(6, 12)}
# From the lowest to the highest sample of the median lead.
PLAUSIBLE_SPAN_MV = (0.2, 12)
FLAT_SPAN_MV, FLAT_MS, BLOCK_MS = 0.02, 3000, 500
COPY_CORRELATION = 0.995
QRS = beat_window(-60, 60)
SLOPE_STEP = to_samples(8)
# A QRS complex's steepest slope over its lead's median slope. Noise stays under 4.
MIN_QRS_CONTRAST = 4.5
MIN_LEADS_WITH_BEATS = 3


def signal_fault(recording: Recording, filtered_mv: np.ndarray) -> Fault | None:
    """What is wrong with the leads of one record, if anything."""
    if not (usable := recording.signals_mv.any(axis=1)).all():
        return Fault("flat lead", f"no signal in {_names(~usable)}")
    spans_mv = np.ptp(filtered_mv, axis=1)
    flat = _quietest_span_mv(recording.signals_mv) < FLAT_SPAN_MV
    # Under too small a unit every lead looks flat, and the unit is the cause to name.
    if flat.any() and spans_mv.max() >= PLAUSIBLE_SPAN_MV[0]:
        return Fault("flat lead", f"no signal for {FLAT_MS / 1000:g} s or more in {_names(flat)}")
    if not PLAUSIBLE_SPAN_MV[0] <= (span_mv := np.median(spans_mv)) <= PLAUSIBLE_SPAN_MV[1]:
        return Fault("implausible amplitude", f"leads span {span_mv:.3g} mV; is the unit right?")
    if (peak_mv := np.abs(filtered_mv).max()) > LIMIT_MV:
        return Fault("implausible amplitude", f"a lead reaches {peak_mv:.3g} mV")
    if np.abs(np.corrcoef(filtered_mv[LEAD_GROUPS["chest"]])).min() > COPY_CORRELATION:
        return Fault("identical leads", "the chest leads all hold one signal")
    return None


def beat_fault(filtered_mv: np.ndarray, anchors: np.ndarray) -> Fault | None:
    """The beat detector finds peaks in anything, so its beats must also stand out."""
    beats_mv = cut_beats(filtered_mv, anchors)
    if (count := beats_mv.shape[1]) < MIN_BEATS:
        return Fault("too few beats", f"{count} complete, of the {MIN_BEATS} needed")
    steepest = np.median(_slopes(beats_mv[..., QRS]).max(axis=2), axis=1)
    has_beats = steepest > MIN_QRS_CONTRAST * np.median(_slopes(filtered_mv), axis=1)
    for name, leads in LEAD_GROUPS.items():
        if has_beats[leads].sum() < MIN_LEADS_WITH_BEATS:
            detail = f"most {name} leads hold noise, or a broad-complex tachycardia"
            return Fault("no distinct beats", detail)
    return None


def _quietest_span_mv(signals_mv: np.ndarray) -> np.ndarray:
    blocks_mv = signals_mv.reshape(len(signals_mv), -1, to_samples(BLOCK_MS))
    highs_mv, lows_mv = (
        sliding_window_view(extremes_mv, FLAT_MS // BLOCK_MS, axis=1)
        for extremes_mv in (blocks_mv.max(axis=2), blocks_mv.min(axis=2))
    )
    return (highs_mv.max(axis=2) - lows_mv.min(axis=2)).min(axis=1)


def _slopes(waveforms_mv: np.ndarray) -> np.ndarray:
    return np.abs(np.diff(waveforms_mv[..., ::SLOPE_STEP]))


def _names(chosen: np.ndarray) -> str:
    return " ".join(np.compress(chosen, LEADS))
