"""Aligning and scaling one record's beats, and choosing its two templates, lead by lead."""

import numpy as np

from wpwbench.compiled import kernel
from wpwbench.ecg.beat_stacks import ANCHOR, beat_window, screen_beats
from wpwbench.ecg.canonical import to_samples
from wpwbench.representations.segment_measures import area_ms, centred

MAX_SHIFT_MS = 20
MIN_SCALE_MV = 1e-9
EXTREME_WINDOW = beat_window(-60, -10)


def align_beats(stacks_mv: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Beats shifted onto their lead's median and divided by their anchor's size, and those to keep.

    The correlation is circular, as the shift is.
    """
    medians_mv, kept = screen_beats(stacks_mv)
    beats = np.empty_like(stacks_mv)
    _shift_onto(stacks_mv, centred(medians_mv), to_samples(MAX_SHIFT_MS), beats)
    beats *= 1 / np.maximum(np.abs(beats[..., ANCHOR, None]), MIN_SCALE_MV)
    return beats, kept


def extreme_beats(beats: np.ndarray, kept: np.ndarray) -> np.ndarray:
    """Each lead's kept beat with the largest absolute area just before the anchor."""
    areas_ms = np.where(kept, area_ms(np.abs(beats[..., EXTREME_WINDOW])), -np.inf)
    return beats[np.arange(len(beats)), areas_ms.argmax(axis=1)]


@kernel
def _shift_onto(stacks: np.ndarray, templates: np.ndarray, reach: int, shifted: np.ndarray) -> None:
    """With templates of zero mean, a beat's own mean adds nothing to the correlation."""
    leads, beats, samples = stacks.shape
    wrapped = np.empty(samples + 2 * reach)
    body = wrapped[reach:]
    for lead in range(leads):
        for beat in range(beats):
            for sample in range(samples):
                body[sample] = stacks[lead, beat, sample]
            for step in range(reach):
                wrapped[step] = wrapped[samples + step]
                body[samples + step] = body[step]
            best_start, best_correlation = reach, -np.inf
            for start in range(2 * reach + 1):
                candidate = wrapped[start:]
                correlation = 0.0
                for sample in range(samples):
                    correlation += candidate[sample] * templates[lead, sample]
                if correlation > best_correlation:
                    best_start, best_correlation = start, correlation
            best = wrapped[best_start:]
            for sample in range(samples):
                shifted[lead, beat, sample] = best[sample]
