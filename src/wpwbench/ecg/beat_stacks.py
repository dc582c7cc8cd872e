"""Cutting a record into beats, and reducing across them.

Stacks are shaped (traces, beats, samples). A mask shaped (traces, beats) says which beats count.
"""

from functools import cache

import numpy as np

from wpwbench.compiled import kernel
from wpwbench.ecg.canonical import MS_PER_SAMPLE, SAMPLES, to_samples

BEAT_START_MS, BEAT_STOP_MS = -250, 450
BEAT_TIMES_MS = np.arange(BEAT_START_MS, BEAT_STOP_MS, MS_PER_SAMPLE)
BEAT_SAMPLES = len(BEAT_TIMES_MS)
ANCHOR = to_samples(-BEAT_START_MS)
MIN_BEATS = 3
MIN_CORRELATION = 0.5


def beat_window(start_ms: int, stop_ms: int) -> slice:
    """The samples of a beat from one time up to, but not including, another."""
    return slice(ANCHOR + to_samples(start_ms), ANCHOR + to_samples(stop_ms))


def has_enough_beats(anchors: np.ndarray) -> np.ndarray:
    """For anchors shaped (records, beats), which records have three complete beats."""
    return _is_complete(anchors).sum(axis=1) >= MIN_BEATS


def cut_beats(signals_mv: np.ndarray, anchors: np.ndarray) -> np.ndarray:
    """The complete beats of one record, shaped (leads, beats, 350)."""
    starts = anchors[_is_complete(anchors)] - ANCHOR
    stacks_mv = np.empty((len(signals_mv), len(starts), BEAT_SAMPLES))
    for beat, start in enumerate(starts.tolist()):
        stacks_mv[:, beat] = signals_mv[:, start : start + BEAT_SAMPLES]
    return stacks_mv


def screen_beats(stacks: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each trace's median beat, and the mask of the beats that resemble it.

    Where fewer than three do, all are kept.
    """
    medians = median_across_beats(stacks, np.ones(stacks.shape[:2], bool))
    templates = (medians - medians.mean(axis=1, keepdims=True))[:, None]
    beats = stacks - stacks.mean(axis=2, keepdims=True)
    norms = np.sqrt(np.vecdot(beats, beats) * np.vecdot(templates, templates))
    kept = np.vecdot(beats, templates) > MIN_CORRELATION * norms
    kept[kept.sum(axis=1) < MIN_BEATS] = True
    return medians, kept


def median_across_beats(stacks: np.ndarray, kept: np.ndarray) -> np.ndarray:
    """The pointwise median of the kept beats, shaped (traces, samples)."""
    traces, beats, samples = stacks.shape
    medians = np.empty((traces, samples))
    _take_medians(
        np.ascontiguousarray(stacks),
        np.ascontiguousarray(kept),
        _sorting_network(beats),
        np.empty((beats, samples)),
        medians,
    )
    return medians


def _is_complete(anchors: np.ndarray) -> np.ndarray:
    return (anchors >= ANCHOR) & (anchors <= SAMPLES - BEAT_SAMPLES + ANCHOR)


@cache
def _sorting_network(count: int) -> np.ndarray:
    """Batcher's odd-even merge: the pairs to put in order, in turn, to sort any `count` values."""
    pairs = []
    for level in range((count - 1).bit_length()):
        run = 2**level
        for gap in (run >> halvings for halvings in range(level + 1)):
            for start in range(gap % run, count - gap, 2 * gap):
                for low in range(start, min(start + gap, count - gap)):
                    if low // (2 * run) == (low + gap) // (2 * run):
                        pairs.append((low, low + gap))
    return np.array(pairs, np.uint64).reshape(-1, 2)


@kernel
def _take_medians(
    stacks: np.ndarray, kept: np.ndarray, network: np.ndarray, rows: np.ndarray, medians: np.ndarray
) -> None:
    """A network has no branch, so it sorts every sample's column at once in vector registers."""
    traces, beats, samples = stacks.shape
    for trace in range(traces):
        count = 0
        for beat in range(beats):
            is_kept = kept[trace, beat]
            count += is_kept
            for sample in range(samples):
                rows[beat, sample] = stacks[trace, beat, sample] if is_kept else np.inf
        for pair in range(len(network)):
            low, high = rows[network[pair, 0]], rows[network[pair, 1]]
            for sample in range(samples):
                first, second = low[sample], high[sample]
                low[sample] = first if first < second else second
                high[sample] = second if first < second else first
        low, high = rows[(count - 1) // 2], rows[count // 2]
        for sample in range(samples):
            medians[trace, sample] = (low[sample] + high[sample]) / 2
