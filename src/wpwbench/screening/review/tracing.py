"""One window of a recording as the page draws it, whether or not it could be scored."""

from dataclasses import replace
from typing import Any

import numpy as np

from wpwbench.config.signal import BeatSettings, FilterSettings
from wpwbench.ecg.beat_stacks import BEAT_START_MS, BEAT_STOP_MS, MIN_BEATS, cut_beats
from wpwbench.ecg.beats import NO_BEAT, detect_beats, rms_across_leads
from wpwbench.ecg.canonical import LEADS, MS_PER_SAMPLE, RATE_HZ, SAMPLES, to_samples
from wpwbench.ecg.filtering import filter_signals
from wpwbench.ecg.median_beat import median_block
from wpwbench.ecg.recording import (
    WEIGHTS_OF_I_AND_II,
    Fault,
    Recording,
    Traces,
    UnreadableRecordError,
    window_length,
)
from wpwbench.ecg.store import UV_PER_MV
from wpwbench.screening.review.marks import wave_marks

# Far off any paper, yet within the integers that the page is sent.
MAX_DRAWN_MV = 1000


def draw_window(window: Traces, *, filtered: bool) -> tuple[dict[str, Any], tuple[Fault, ...]]:
    """What the page draws, and what was repaired. A lead with no signal is left out."""
    recording = _padded(window)
    samples = min(SAMPLES, round(window.duration_s * RATE_HZ))
    signals_mv = recording.signals_mv.clip(-MAX_DRAWN_MV, MAX_DRAWN_MV)
    usable = np.asarray(recording.signals_mv.any(axis=1))
    band = FilterSettings()
    (filtered_mv,) = filter_signals(signals_mv[None], band)
    shown_mv = (filtered_mv if filtered else signals_mv)[:, :samples]
    median_beats_mv, beat_count = _median_beats(filtered_mv, samples)
    tracing = {
        "leads": LEADS,
        "rate_hz": round(window.rate_hz, 1),
        "filter": "{:g}-{:g} Hz".format(*band.band_hz or ()) if filtered else "Unfiltered",
        "ms_per_sample": MS_PER_SAMPLE,
        "duration_ms": samples * MS_PER_SAMPLE,
        "signals_uv": _by_lead(shown_mv, usable),
        "beat_start_ms": BEAT_START_MS,
        "beat_stop_ms": BEAT_STOP_MS,
        "beat_count": beat_count,
        "median_beats_uv": _by_lead(median_beats_mv, usable) if beat_count else {},
        "marks": wave_marks(signals_mv[:, :samples]),
    }
    return tracing, recording.faults


def _padded(window: Traces) -> Recording:
    """Scoring refuses absent leads and repeats a short recording, but a reader sees what is there.

    So absent leads are filled in as flat, and the last sample is held, to be cut off again.
    """
    present = set(LEADS).intersection(window.leads)
    if not present:
        raise UnreadableRecordError("no standard lead", ", ".join(window.leads[:12]))
    if {"I", "II"} <= present:
        present |= WEIGHTS_OF_I_AND_II.keys()
    absent = tuple(lead for lead in LEADS if lead not in present)
    shortfall = max(0, window_length(window.rate_hz) - window.values.shape[1])
    values = np.pad(window.values, ((0, 0), (0, shortfall)), mode="edge")
    return replace(
        window,
        values=np.pad(values, ((0, len(absent)), (0, 0))),
        leads=window.leads + absent,
        units=window.units + ("mV",) * len(absent),
    ).to_recording()


def _median_beats(filtered_mv: np.ndarray, samples: int) -> tuple[np.ndarray, int]:
    (anchors,) = detect_beats(filtered_mv[None], BeatSettings())
    anchors[anchors > samples - to_samples(BEAT_STOP_MS)] = NO_BEAT
    stacks_mv = cut_beats(filtered_mv, anchors)
    if stacks_mv.shape[1] < MIN_BEATS:
        return np.empty(0), 0
    block_mv, kept = median_block(stacks_mv, rms_across_leads(stacks_mv.swapaxes(0, 1)))
    return block_mv, int(kept.sum())


def _by_lead(signals_mv: np.ndarray, usable: np.ndarray) -> dict[str, list[int]]:
    centred_uv = UV_PER_MV * (signals_mv - np.median(signals_mv, axis=1, keepdims=True))
    return {
        LEADS[row]: centred_uv[row].round().astype(int).tolist() for row in np.flatnonzero(usable)
    }
