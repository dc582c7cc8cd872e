"""A record's median beat as one 12-lead block, with no realignment or scaling of a lead."""

import numpy as np

from wpwbench.ecg.beat_stacks import (
    BEAT_SAMPLES,
    cut_beats,
    has_enough_beats,
    median_across_beats,
    screen_beats,
)
from wpwbench.ecg.beats import rms_across_leads


def median_block(stacks_mv: np.ndarray, rms_traces_mv: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The median of the beats whose RMS trace resembles the others', and the mask of those."""
    _, (kept,) = screen_beats(rms_traces_mv[None])
    return median_across_beats(stacks_mv, np.tile(kept, (len(stacks_mv), 1))), kept


def median_beats(signals_mv: np.ndarray, anchors: np.ndarray) -> np.ndarray:
    """Blocks shaped (records, leads, 350); NaN for a record with too few beats."""
    blocks_mv = np.full((*signals_mv.shape[:2], BEAT_SAMPLES), np.nan)
    for record in np.flatnonzero(has_enough_beats(anchors)):
        stacks_mv = cut_beats(signals_mv[record], anchors[record])
        blocks_mv[record], _ = median_block(stacks_mv, rms_across_leads(stacks_mv.swapaxes(0, 1)))
    return blocks_mv
