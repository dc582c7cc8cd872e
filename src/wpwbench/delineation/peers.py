"""The tools that the learned delineator is compared with, each behind its own makers' filter."""

import warnings

import numpy as np
import pandas as pd
lazy import ecgdeli
lazy import neurokit2

from wpwbench.delineation.marks import ABSENT, MARKS
from wpwbench.delineation.waves import wave_table
from wpwbench.ecg.strips import STRIP_MS_PER_SAMPLE, STRIP_RATE_HZ, Wave
from wpwbench.errors import InputError
lazy from wpwbench.delineation import neurokit

# ECGdeli's names for `MARKS`.
ECGDELI_MARKS = [mark.replace("set", "").upper() for mark in MARKS]


def run_peer(peer: str, strips_mv: np.ndarray) -> tuple[pd.DataFrame, int]:
    """The waves of all strips, and the number of strips on which the tool raised an error."""
    rows, failures = [], 0
    for strip, signal_mv in enumerate(strips_mv.astype(float)):
        with warnings.catch_warnings(action="ignore"):
            beats = _ecgdeli(signal_mv) if peer == "ecgdeli" else _neurokit(signal_mv, peer)
        if beats is None:
            failures += 1
            continue
        times_ms = STRIP_MS_PER_SAMPLE * beats.reshape(-1, 3)
        waves = np.tile(list(Wave), len(beats))
        rows.append(np.column_stack([np.full(len(waves), strip), waves, times_ms]))
    table = wave_table(np.vstack(rows) if rows else [])
    middles_ms = table[["onset_ms", "offset_ms"]].mean(axis=1)
    table["peak_ms"] = table["peak_ms"].fillna(middles_ms)
    return table[middles_ms.notna()], failures


def _neurokit(signal_mv: np.ndarray, method: str) -> np.ndarray | None:
    try:
        clean_mv = neurokit2.ecg_clean(signal_mv, sampling_rate=STRIP_RATE_HZ)
        beats = neurokit.pair_by_time(*neurokit.call_neurokit(clean_mv, STRIP_RATE_HZ, method))
    except neurokit.NEUROKIT_FAILURES:
        return None
    return np.where(beats == ABSENT, np.nan, beats)


def _ecgdeli(signal_mv: np.ndarray) -> np.ndarray | None:
    try:
        failures = (ecgdeli.MatlabError, ValueError)
    except ModuleNotFoundError:
        raise InputError(
            "the peer `ecgdeli` is under the GPL, and so is not installed with wpwbench: "
            "`pip install ecgdeli`, or take it out of delineation.peers"
        ) from None
    try:
        clean_mv = ecgdeli.filter_ecg(signal_mv, fs=STRIP_RATE_HZ)
        (lead,) = ecgdeli.annotate(clean_mv, fs=STRIP_RATE_HZ).leads
    except failures:
        return None
    return lead.samples[:, [ecgdeli.Wave[mark] for mark in ECGDELI_MARKS]]
