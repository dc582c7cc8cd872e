"""What a hospital's electrodes and converter make of a heart."""

from dataclasses import dataclass

import numpy as np

from wpwbench.ecg.canonical import RATE_HZ, SAMPLES
from wpwbench.ecg.recording import WEIGHTS_OF_I_AND_II
from wpwbench.simulation.beats import rhythm_dipole_mv
from wpwbench.simulation.heart import Heart

UV_PER_MV = 1000
TIMES_S = np.arange(SAMPLES, dtype=np.float32) / RATE_HZ
# Eight leads are measured and four limb leads follow from them, so noise obeys Einthoven too.
TWELVE_FROM_EIGHT = np.insert(
    np.eye(8, dtype=np.float32), 2, np.pad([*WEIGHTS_OF_I_AND_II.values()], ((0, 0), (0, 6))), 0
)
MUSCLE_GAIN_BY_LEAD = np.array([[1.5, 1.5, 0.8, 0.7, 0.7, 0.7, 0.8, 0.9]], dtype=np.float32).T


@dataclass(frozen=True)
class Hospital:
    """Noise levels are those of a typical record."""

    name: str
    wander_mv: float
    mains_hz: float
    mains_mv: float
    muscle_mv: float
    step_uv: float
    repeat_share: float = 0.0


PTBXL = Hospital("ptbxl", 0.06, 50, 0.006, 0.012, step_uv=1.0, repeat_share=0.13)
CSN = Hospital("csn", 0.03, 50, 0.002, 0.02, step_uv=4.88)
GEORGIA = Hospital("georgia", 0.04, 60, 0.004, 0.016, step_uv=4.88)


def acquire_uv(heart: Heart, hospital: Hospital, rng: np.random.Generator) -> np.ndarray:
    """Whole microvolts shaped (12, samples), in the canonical lead order."""
    signals_mv = (heart.lead_field @ rhythm_dipole_mv(heart, rng)).astype(np.float32)
    signals_mv += _wander_and_mains_mv(hospital, rng)
    signals_mv += _muscle_noise_mv(hospital, rng)
    steps = np.rint(signals_mv * (UV_PER_MV / hospital.step_uv))
    return np.rint(TWELVE_FROM_EIGHT @ steps * hospital.step_uv).astype(np.int16)


def _wander_and_mains_mv(hospital: Hospital, rng: np.random.Generator) -> np.ndarray:
    tones_hz = np.append(rng.uniform((0.02, 0.15, 0.3), (0.15, 0.35, 0.8)), hospital.mains_hz)
    levels_mv = np.array([*(hospital.wander_mv / np.arange(1, 4)), hospital.mains_mv])
    weights_mv = rng.normal(0, levels_mv * rng.lognormal(0, 0.7, 4), (8, 4))
    cycles = np.outer(tones_hz.astype(np.float32), TIMES_S) + rng.random((4, 1), dtype=np.float32)
    return weights_mv.astype(np.float32) @ np.sin(2 * np.pi * cycles)


def _muscle_noise_mv(hospital: Hospital, rng: np.random.Generator) -> np.ndarray:
    """A steady hiss, with one burst of tension."""
    # Summing uniform neighbours is bell-shaped and band-limited, and cheaper than normal draws.
    white = rng.random((8, SAMPLES + 2), dtype=np.float32) - 0.5
    unit_noise = 2 * (white[:, 2:] + white[:, 1:-1] + white[:, :-2])
    burst = rng.exponential(1.0) / (1 + (TIMES_S - rng.uniform(0, 10)) ** 2)
    level_mv = hospital.muscle_mv * rng.lognormal(-0.4, 0.6) * (1 + burst)
    return unit_noise * level_mv * MUSCLE_GAIN_BY_LEAD
