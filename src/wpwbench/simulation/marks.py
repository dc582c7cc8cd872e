"""The true boundaries of a simulated record's waves, as WFDB's marks."""

import numpy as np

from wpwbench.ecg.canonical import SAMPLES, to_samples
from wpwbench.simulation.beats import BEAT_TIMES_MS, draw_rhythm, span_ms
from wpwbench.simulation.cohort import Cohort, Visit


def true_marks(cohort: Cohort, visit: Visit) -> tuple[list[str], np.ndarray]:
    """Symbols and rising sample numbers. They hold for every lead, so a delta wave counts as QRS
    even in a lead that hides it. A wave that runs into the next one ends there."""
    symbols: list[str] = []
    samples: list[int] = []
    for start, beat, _ in draw_rhythm(visit.heart, cohort.stream("signal", visit.number)):
        # The first of the T wave's two parts is the ST slope.
        parts = {"p": beat.p_waves, "N" if len(beat.p_waves) else "V": beat.qrs_waves}
        for symbol, waves in (parts | {"t": beat.t_waves[1:]}).items():
            if len(waves):
                onset, offset = (start + to_samples(t - BEAT_TIMES_MS[0]) for t in span_ms(waves))
                if onset > 0 and offset < SAMPLES - 1:
                    symbols += ["(", symbol, ")"]
                    samples += [onset, (onset + offset) // 2, offset]
    return symbols, np.minimum.accumulate(samples[::-1])[::-1]
