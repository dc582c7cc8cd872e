"""A patient's heart, as waves of a dipole whose axes point left, down and backward."""

from dataclasses import dataclass
from enum import StrEnum, auto

import numpy as np


class Kind(StrEnum):
    NORMAL = auto()
    LEFT_BLOCK = auto()
    RIGHT_BLOCK = auto()
    INFERIOR_INFARCT = auto()
    ANTERIOR_INFARCT = auto()
    HYPERTROPHY = auto()
    SHORT_PR = auto()
    SLIGHT_PREEXCITATION = auto()
    INTERMITTENT_WPW = auto()
    WPW = auto()


# Dower's transform, from the dipole to leads I, II and V1 to V6.
LEAD_FIELD = np.array(
    [
        [0.632, 0.235, -0.515, 0.044, 0.882, 1.213, 1.125, 0.831],
        [-0.235, 1.066, 0.157, 0.164, 0.098, 0.127, 0.127, 0.076],
        [0.059, -0.132, -0.917, -1.387, -1.277, -0.601, -0.086, 0.230],
    ]
).T
# A wave is a row: start, peak and end, then the dipole at the peak in mV. In these tables the
# times are shares of the P or QRS duration.
TIMES, DIPOLE = np.s_[..., :3], np.s_[..., 3:]
ATRIA = [(0, 0.35, 0.75, 0.03, 0.09, -0.04), (0.25, 0.65, 1, 0.06, 0.05, 0.03)]
SEPTUM = (0, 0.2, 0.42, -0.13, -0.03, -0.2)
WALLS = [(0.15, 0.42, 0.68, 0.95, 0.55, -0.05), (0.3, 0.58, 0.85, 0.2, 0.2, 0.7)]
NORMAL_QRS = [SEPTUM, *WALLS, (0.55, 0.75, 1, -0.22, -0.1, 0.3)]
LEFT_BLOCK_QRS = [
    (0, 0.2, 0.45, 0.15, 0.1, 0.15),
    (0.08, 0.4, 0.75, 0.55, 0.1, 1.1),
    (0.35, 0.68, 1, 0.7, 0, 0.7),
]
RIGHT_BLOCK_QRS = [
    *(np.array([SEPTUM, *WALLS]) * (0.7, 0.7, 0.7, 0.9, 0.9, 0.5)),
    (0.42, 0.72, 1, -0.4, 0, -0.45),
]
NORMAL_T_MV = (0.26, 0.18, -0.16)
# Mean QRS duration in ms, its waves, and the T wave's dipole. Dead muscle turns the early
# forces away from itself, which makes a Q wave much like a negative delta wave.
VENTRICLES: dict[Kind, tuple[float, list, tuple[float, float, float]]] = {
    Kind.NORMAL: (94, NORMAL_QRS, NORMAL_T_MV),
    Kind.LEFT_BLOCK: (148, LEFT_BLOCK_QRS, (-0.2, 0, -0.4)),
    Kind.RIGHT_BLOCK: (136, RIGHT_BLOCK_QRS, (0.25, 0.15, 0.05)),
    Kind.INFERIOR_INFARCT: (102, [*NORMAL_QRS, (0, 0.3, 0.6, 0, -0.5, 0)], (0.2, -0.12, -0.15)),
    Kind.ANTERIOR_INFARCT: (102, [*NORMAL_QRS, (0, 0.3, 0.6, -0.1, 0, 0.55)], (0.05, 0.15, 0.1)),
    Kind.HYPERTROPHY: (106, [*NORMAL_QRS, (0.05, 0.5, 0.85, 0.7, 0, 0.5)], (-0.1, 0.03, -0.22)),
}
# Where early activation heads from left lateral, left posterior, posteroseptal, right lateral
# and anteroseptal pathways.
PATHWAY_DIRECTIONS = np.array(
    [(-0.2, 0.5, -0.85), (0.4, -0.4, -0.8), (0.7, -0.65, -0.3), (0.9, -0.1, 0.4), (0.7, 0.7, 0.2)]
)
# From none (0) to marked (1). Hearts without a pathway may still have a slurred upstroke.
DEGREE_RANGES = {
    Kind.WPW: (0.1, 1.0),
    Kind.INTERMITTENT_WPW: (0.4, 1.0),
    Kind.SLIGHT_PREEXCITATION: (0.1, 0.35),
}
SLURRED_SHARE = 0.15
SLURRED_DEGREE_RANGE = (0.0, 0.25)
ECTOPY_SHARE = 0.08


@dataclass(frozen=True)
class Heart:
    """Times are in ms from the moment that normal conduction reaches the ventricles."""

    age_years: int
    is_female: bool
    rr_ms: float
    corrected_qt_ms: float
    lead_field: np.ndarray
    p_waves: np.ndarray
    qrs_waves: np.ndarray
    t_dipole_mv: np.ndarray
    pathway_direction: np.ndarray
    preexcitation_degree: float
    preexcited_beat_share: float
    ectopic_direction: np.ndarray
    ectopic_beat_share: float


def draw_heart(kind: Kind, rng: np.random.Generator) -> Heart:
    has_pathway = kind in DEGREE_RANGES
    qrs_ms, qrs_waves, t_dipole_mv = VENTRICLES.get(kind, VENTRICLES[Kind.NORMAL])
    pr_ms = rng.normal(112, 7) if kind is Kind.SHORT_PR else max(rng.normal(160, 20), 125)
    p_waves = _vary_waves(ATRIA, min(rng.normal(102, 9), pr_ms - 15), 0.015, rng)
    p_waves[TIMES] -= pr_ms
    degree = 0.0
    if has_pathway or rng.random() < SLURRED_SHARE:
        degree = rng.uniform(*DEGREE_RANGES.get(kind, SLURRED_DEGREE_RANGE))
    return Heart(
        age_years=int(np.clip(rng.normal(48 if has_pathway else 61, 17), 18, 95)),
        is_female=rng.random() < 0.47,
        rr_ms=60_000 / np.clip(rng.lognormal(np.log(72), 0.18), 45, 125),
        corrected_qt_ms=rng.normal(410, 20),
        lead_field=_draw_lead_field(rng),
        p_waves=p_waves,
        qrs_waves=_vary_waves(qrs_waves, qrs_ms * rng.lognormal(0, 0.09), 0.07, rng),
        t_dipole_mv=rng.normal(t_dipole_mv, 0.07) * rng.lognormal(0, 0.25),
        pathway_direction=_draw_direction(rng),
        preexcitation_degree=degree,
        preexcited_beat_share=rng.uniform(0.2, 0.6) if kind is Kind.INTERMITTENT_WPW else 1.0,
        ectopic_direction=_draw_direction(rng),
        ectopic_beat_share=rng.uniform(0.08, 0.25) if rng.random() < ECTOPY_SHARE else 0.0,
    )


def _vary_waves(
    typical: list, duration_ms: float, scatter_mv: float, rng: np.random.Generator
) -> np.ndarray:
    waves = np.array(typical, dtype=float)
    waves[:, 1] += rng.uniform(-0.05, 0.05, len(waves))
    waves[TIMES] *= duration_ms
    waves[DIPOLE] = rng.normal(waves[DIPOLE] * rng.lognormal(0, 0.22, (len(waves), 1)), scatter_mv)
    return waves


def _draw_direction(rng: np.random.Generator) -> np.ndarray:
    direction = rng.normal(PATHWAY_DIRECTIONS[rng.integers(len(PATHWAY_DIRECTIONS))], 0.2)
    return direction / np.linalg.norm(direction)


def _draw_lead_field(rng: np.random.Generator) -> np.ndarray:
    """The heart's size and lie in the chest, and the electrodes' placement."""
    x, y, z = rng.normal(0, (0.08, 0.11, 0.16))
    # Cayley's transform makes a rotation, by about twice these angles in radians.
    skew = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    rotation = np.linalg.solve(np.eye(3) - skew, np.eye(3) + skew)
    return rng.lognormal(0, 0.22) * rng.normal(LEAD_FIELD, 0.07) @ rotation
