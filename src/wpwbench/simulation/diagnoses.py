"""How the corpora code a simulated heart."""

from typing import NamedTuple

from wpwbench.simulation.cohort import Visit
from wpwbench.simulation.heart import Kind


class Diagnosis(NamedTuple):
    scp: str | None
    snomed: str | None
    likelihood: float = 100.0


WPW = Diagnosis("WPW", "74390002")
SINUS_RHYTHM = Diagnosis("SR", "426783006", 0.0)
ECTOPY = Diagnosis("PVC", "427172004")
DIAGNOSIS_OF_KIND = {
    Kind.NORMAL: Diagnosis("NORM", None),
    Kind.LEFT_BLOCK: Diagnosis("CLBBB", "164909002"),
    Kind.RIGHT_BLOCK: Diagnosis("CRBBB", "59118001"),
    Kind.INFERIOR_INFARCT: Diagnosis("IMI", "164865005"),
    Kind.ANTERIOR_INFARCT: Diagnosis("ASMI", "54329005"),
    Kind.HYPERTROPHY: Diagnosis("LVH", "164873001"),
    Kind.SHORT_PR: Diagnosis(None, "49578007"),
    Kind.SLIGHT_PREEXCITATION: Diagnosis("WPW", "195060002", 50.0),
    Kind.INTERMITTENT_WPW: WPW,
    Kind.WPW: WPW,
}


def diagnose(visit: Visit) -> list[Diagnosis]:
    ectopy = [ECTOPY] if visit.heart.ectopic_beat_share else []
    return [DIAGNOSIS_OF_KIND[visit.kind], *ectopy, SINUS_RHYTHM]
