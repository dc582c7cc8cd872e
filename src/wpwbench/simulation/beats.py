"""The dipole's path through one beat, and through a run of beats."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from wpwbench.ecg.canonical import MS_PER_SAMPLE, SAMPLES, to_samples
from wpwbench.simulation.heart import DIPOLE, TIMES, Heart

BEAT_TIMES_MS = np.arange(-300, 600, MS_PER_SAMPLE)
# Margins hold the beats that a record's two ends cut through.
MARGIN = len(BEAT_TIMES_MS)
MAX_HEAD_START_MS = 65
MAX_DELTA_MV = 0.85


@dataclass(frozen=True, eq=False)
class Beat:
    p_waves: np.ndarray
    qrs_waves: np.ndarray
    t_waves: np.ndarray

    def dipole_mv(self) -> np.ndarray:
        """Shaped (3, samples), at `BEAT_TIMES_MS`. Each wave rises and falls as a smooth step."""
        waves = np.vstack([self.p_waves, self.qrs_waves, self.t_waves])
        start, peak, end = waves[TIMES].T[..., None]
        rise, fall = (BEAT_TIMES_MS - start) / (peak - start), (end - BEAT_TIMES_MS) / (end - peak)
        height = np.maximum(np.minimum(rise, fall), 0)
        return waves[DIPOLE].T @ (height**2 * (3 - 2 * height))


def span_ms(waves: np.ndarray) -> tuple[float, float]:
    return waves[TIMES].min(), waves[TIMES].max()


def sinus_beat(heart: Heart, degree: float) -> Beat:
    """A fusion: the more muscle the pathway reaches first, the less is left to normal paths."""
    head_start_ms = degree * MAX_HEAD_START_MS
    delta_mv = degree * MAX_DELTA_MV * heart.pathway_direction
    qrs_waves = heart.qrs_waves.copy()
    qrs_waves[DIPOLE] *= 1 - 0.35 * degree
    qrs_waves[0][DIPOLE] *= 1 - degree
    qrs_waves = np.vstack([qrs_waves, (-head_start_ms, 30, 75, *delta_mv)])
    # Muscle that is activated out of order recovers out of order, against the delta wave.
    t_dipole_mv = heart.t_dipole_mv * (1 - 0.4 * degree) - 0.3 * degree * delta_mv
    return Beat(heart.p_waves, qrs_waves, _t_waves(heart, t_dipole_mv))


def ectopic_beat(heart: Heart) -> Beat:
    """A wide ventricular beat with no P wave, which starts as slowly as a delta wave."""
    dipole_mv = 1.3 * heart.ectopic_direction
    qrs_waves = np.array([(-30, 45, 100, *dipole_mv), (40, 85, 130, *(0.3 * dipole_mv))])
    return Beat(heart.p_waves[:0], qrs_waves, _t_waves(heart, -0.35 * dipole_mv))


def _t_waves(heart: Heart, dipole_mv: np.ndarray) -> np.ndarray:
    """A low ST slope under the T wave proper, ending by Fridericia's rule."""
    end_ms = heart.corrected_qt_ms * np.cbrt(heart.rr_ms / 1000)
    return np.array(
        [
            (50, 0.65 * end_ms, end_ms, *(0.3 * dipole_mv)),
            (0.48 * end_ms, 0.77 * end_ms, end_ms, *(0.75 * dipole_mv)),
        ]
    )


def draw_rhythm(heart: Heart, rng: np.random.Generator) -> list[tuple[int, Beat, float]]:
    """Ten seconds of beats, each with its first sample and size. Breathing sways rate and size."""
    preexcited = sinus_beat(heart, heart.preexcitation_degree)
    conducted = sinus_beat(heart, 0) if heart.preexcited_beat_share < 1 else preexcited
    breath_ms, breath_phase, rate_sway = rng.uniform((3000, 0, 0.005), (5500, 2 * np.pi, 0.06))
    rhythm = []
    time_ms = rng.uniform(0, heart.rr_ms)
    while to_samples(time_ms) < SAMPLES + MARGIN:
        breath = np.sin(2 * np.pi * time_ms / breath_ms + breath_phase)
        start = to_samples(time_ms)
        beat = preexcited if rng.random() < heart.preexcited_beat_share else conducted
        if rng.random() < heart.ectopic_beat_share:
            # It comes early and blocks the next sinus beat, which leaves a full pause.
            start = max(start - to_samples(0.3 * heart.rr_ms), 0)
            beat = ectopic_beat(heart)
        rhythm.append((start - MARGIN, beat, 1 + 0.05 * breath))
        time_ms += heart.rr_ms * rng.normal(1 + rate_sway * breath, 0.012)
    return rhythm


def rhythm_dipole_mv(heart: Heart, rng: np.random.Generator) -> np.ndarray:
    """Ten seconds, shaped (3, samples)."""
    dipole_mv = np.zeros((3, SAMPLES + 2 * MARGIN))
    path_of = cache(Beat.dipole_mv)
    for start, beat, size in draw_rhythm(heart, rng):
        dipole_mv[:, MARGIN + start : 2 * MARGIN + start] += path_of(beat) * size
    return dipole_mv[:, MARGIN:-MARGIN]
