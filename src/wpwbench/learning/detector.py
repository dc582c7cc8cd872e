"""A detector as it is frozen after development."""

from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel

SELECTIONS = ("nested", "pooled")


class FrozenDetector(BaseModel):
    """`models` are the final fits, one a seed, named relative to the file that holds this.

    A detector with no models was not run. The figures are by selection, nested or pooled.
    """

    name: str
    representation: str
    learner: str
    learner_settings: dict[str, Any]
    features: list[str]
    corpora: list[str] | None
    models: list[Path]
    training_ap: dict[str, float] = {}
    oof_ap_by_seed: dict[str, list[float]] = {}

    @classmethod
    def read(cls, path: Path) -> Self:
        detector = cls.model_validate_json(path.read_bytes())
        detector.models = [path.parent / model for model in detector.models]
        return detector


def read_detectors(paths: list[Path]) -> list[FrozenDetector]:
    """Those that were run."""
    return [detector for detector in map(FrozenDetector.read, paths) if detector.models]
