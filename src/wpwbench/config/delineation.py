"""Settings of the delineation benchmark, and the features that rest on its delineator."""

from collections.abc import Iterable
from typing import Literal, Self

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from wpwbench.config.base import Name, Settings
from wpwbench.config.detectors import DEVICE_PATTERN

SIMULATED = "simulated"
Pretraining = Literal["none", "mae", "moco", "text"]
FineTuning = Literal["supervised", "mean_teacher"]
Peer = Literal["dwt", "cwt", "prominence", "ecgdeli"]
# What `delineator: learned` puts in the place of each representation that rests on wave marks.
ON_LEARNED_MARKS = {"m1": "m1_learned", "intervals": "intervals_learned"}
M1_REPRESENTATIONS = ("m1", ON_LEARNED_MARKS["m1"])


def on_learned_marks(representations: Iterable[str]) -> tuple[str, ...]:
    return tuple(ON_LEARNED_MARKS.get(name, name) for name in representations)


class ComputeSettings(Settings):
    threads: PositiveInt = 1
    device: str = Field(default="cpu", pattern=DEVICE_PATTERN)


class ScheduleSettings(Settings):
    steps: PositiveInt
    batch_strips: int = Field(ge=2)
    learning_rate: PositiveFloat


class VitSettings(Settings):
    width: PositiveInt
    depth: PositiveInt
    heads: PositiveInt
    patch_samples: Literal[10, 20, 25, 50]
    decoder_width: PositiveInt

    @model_validator(mode="after")
    def _check_width(self) -> Self:
        if self.width % (2 * self.heads):
            raise ValueError("width must be a multiple of twice the heads")
        return self


class CandidateSettings(Settings):
    """A U-Net that may be shipped. It takes no pretraining, so report text cannot reach it."""

    # Each marked corpus's share of a batch, and that of `simulated` records.
    sources: dict[str, PositiveFloat] = Field(min_length=1)
    fine_tuning: FineTuning = "supervised"


class DelineationSettings(Settings):
    in_report: bool
    marked_corpora: tuple[str, ...] = Field(min_length=1)
    unlabelled_strips: int = Field(ge=64)
    peers: tuple[Peer, ...] = Field(min_length=1)
    vit: VitSettings
    pretrainings: tuple[Pretraining, ...] = Field(min_length=1)
    fine_tunings: tuple[FineTuning, ...] = Field(min_length=1)
    seeds: tuple[NonNegativeInt, ...] = Field(min_length=1)
    pretraining_schedule: ScheduleSettings
    grid_schedule: ScheduleSettings
    candidates: dict[Name, CandidateSettings | None]
    candidate_schedule: ScheduleSettings
    compute: ComputeSettings

    @model_validator(mode="after")
    def _check_choices(self) -> Self:
        if not any(self.candidates.values()):
            raise ValueError("candidates holds no U-Net")
        for name in ("peers", "pretrainings", "fine_tunings", "seeds"):
            if len(set(listed := getattr(self, name))) < len(listed):
                raise ValueError(f"{name} lists a value twice")
        return self
