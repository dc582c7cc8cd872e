"""Who is recorded at a hospital, how often, and in which fold."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from wpwbench.simulation.acquisition import Hospital, acquire_uv
from wpwbench.simulation.heart import Heart, Kind, draw_heart

FOLDS = 10
KINDS = tuple(Kind)
POSITIVE_SHARES = {Kind.WPW: 0.87, Kind.INTERMITTENT_WPW: 0.13}
NEGATIVE_SHARES = {
    Kind.NORMAL: 0.62,
    Kind.LEFT_BLOCK: 0.05,
    Kind.RIGHT_BLOCK: 0.06,
    Kind.INFERIOR_INFARCT: 0.08,
    Kind.ANTERIOR_INFARCT: 0.07,
    Kind.HYPERTROPHY: 0.07,
    Kind.SHORT_PR: 0.05,
}
# About as in the real corpora: 9 for 70 in PTB-XL, and 12 for 72 in CSN.
SLIGHT_CASES_PER_POSITIVE = 0.15


@dataclass(frozen=True)
class Visit:
    number: int
    patient: int
    fold: int
    kind: Kind
    heart: Heart


class Cohort:
    """Holds three integers a record, and redraws a heart from the seed whenever it is needed."""

    def __init__(self, hospital: Hospital, seed: int, records: int, positives: int) -> None:
        self.hospital = hospital
        self._seed = seed
        rng = self.stream("cohort")
        slight = min(round(positives * SLIGHT_CASES_PER_POSITIVE), (records - positives) // 2)
        strata = [
            self._draw_stratum(POSITIVE_SHARES, positives, rng),
            self._draw_stratum({Kind.SLIGHT_PREEXCITATION: 1.0}, slight, rng),
            self._draw_stratum(NEGATIVE_SHARES, records - positives - slight, rng),
        ]
        is_first_visit, folds, kinds = np.hstack(strata)
        # Shuffled, so that a patient's number says nothing of the label.
        patients = 1 + rng.permutation(records)[np.cumsum(is_first_visit) - 1]
        self._rows = rng.permutation(np.column_stack([patients, folds, kinds]))
        self.numbers = range(1, records + 1)

    def _draw_stratum(
        self, shares: dict[Kind, float], records: int, rng: np.random.Generator
    ) -> np.ndarray:
        """Deal records evenly to the folds; some then repeat the patient before them."""
        folds = 1 + np.arange(records) * FOLDS // records
        is_first_visit = rng.random(records) >= self.hospital.repeat_share
        is_first_visit |= np.diff(folds, prepend=0) > 0
        kinds = rng.choice([KINDS.index(kind) for kind in shares], records, p=[*shares.values()])
        return np.array([is_first_visit, folds, kinds[np.cumsum(is_first_visit) - 1]])

    def stream(self, purpose: str, number: int = 0) -> np.random.Generator:
        """Random numbers that do not depend on what was drawn before."""
        label = zlib.crc32(f"{self.hospital.name} {purpose}".encode())
        return np.random.default_rng([label, number, self._seed])

    def visit(self, number: int) -> Visit:
        patient, fold, kind = self._rows[number - 1].tolist()
        heart = draw_heart(KINDS[kind], self.stream("heart", patient))
        rr_ms = heart.rr_ms * self.stream("rate", number).lognormal(0, 0.06)
        return Visit(number, patient, fold, KINDS[kind], replace(heart, rr_ms=rr_ms))

    def recordings_uv(self) -> Iterator[tuple[Visit, np.ndarray]]:
        for visit in map(self.visit, self.numbers):
            yield visit, acquire_uv(visit.heart, self.hospital, self.stream("signal", visit.number))

    def numbers_of(self, kind: Kind) -> np.ndarray:
        return 1 + np.flatnonzero(self._rows[:, 2] == KINDS.index(kind))
