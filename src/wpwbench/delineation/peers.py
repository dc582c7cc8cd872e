"""The tools that the learned delineator is compared with, each behind its own makers' filter."""

import warnings

import numpy as np
import pandas as pd
lazy import ecgdeli
lazy import neurokit2

from wpwbench.delineation.marks import ABSENT, MARKS
from wpwbench.delineation.waves import wave_table
from wpwbench.ecg.resampling import resample
from wpwbench.ecg.strips import STRIP_RATE_HZ, Wave
from wpwbench.errors import InputError
lazy from wpwbench.delineation import neurokit

# Of 250, 500 and 1,000 Hz, each one's best on a sample of fold 8. `cwt`'s scales are in samples.
BEST_RATES_HZ = {"dwt": 1000, "cwt": 1000, "prominence": 250, "ecgdeli": 250}
# ECGdeli's names for `MARKS`.
ECGDELI_MARKS = [mark.replace("set", "").upper() for mark in MARKS]


def run_peer(peer: str, strips_mv: np.ndarray) -> tuple[pd.DataFrame, int]:
    """The waves of all strips, and the number of strips on which the tool raised an error."""
    rows, failures = [], 0
    rate_hz = BEST_RATES_HZ[peer]
    for strip, signal_mv in enumerate(strips_mv.astype(float)):
        signal_mv = resample(signal_mv[None], STRIP_RATE_HZ, rate_hz)[0]
        with warnings.catch_warnings(action="ignore"):
            is_ecgdeli = peer == "ecgdeli"
            beats = (
                _ecgdeli(signal_mv, rate_hz) if is_ecgdeli else _neurokit(signal_mv, rate_hz, peer)
            )
        if beats is None:
            failures += 1
            continue
        times_ms = 1000 / rate_hz * beats.reshape(-1, 3)
        waves = np.tile(list(Wave), len(beats))
        rows.append(np.column_stack([np.full(len(waves), strip), waves, times_ms]))
    table = wave_table(np.vstack(rows) if rows else [])
    middles_ms = table[["onset_ms", "offset_ms"]].mean(axis=1)
    table["peak_ms"] = table["peak_ms"].fillna(middles_ms)
    return table[middles_ms.notna()], failures


def _neurokit(signal_mv: np.ndarray, rate_hz: int, method: str) -> np.ndarray | None:
    try:
        clean_mv = neurokit2.ecg_clean(signal_mv, sampling_rate=rate_hz)
        beats = neurokit.pair_by_time(*neurokit.call_neurokit(clean_mv, rate_hz, method))
    except neurokit.NEUROKIT_FAILURES:
        return None
    return np.where(beats == ABSENT, np.nan, beats)


def _ecgdeli(signal_mv: np.ndarray, rate_hz: int) -> np.ndarray | None:
    try:
        failures = (ecgdeli.MatlabError, ValueError)
    except ModuleNotFoundError:
        raise InputError(
            "the peer `ecgdeli` is under the GPL, and so is not installed with wpwbench: "
            "`pip install ecgdeli`, or take it out of delineation.peers"
        ) from None
    try:
        clean_mv = ecgdeli.filter_ecg(signal_mv, fs=rate_hz)
        (lead,) = ecgdeli.annotate(clean_mv, fs=rate_hz).leads
    except failures:
        return None
    return lead.samples[:, [ecgdeli.Wave[mark] for mark in ECGDELI_MARKS]]
