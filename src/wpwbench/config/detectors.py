"""Settings of one detector: its representation, feature selection, learner and search."""

import re
from typing import Any, Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, field_validator, model_validator

from wpwbench.config.base import Settings

WAVEFORM = "waveform"
DEVICE_PATTERN = r"^(cpu|mps|cuda(:\d+)?)$"


class CoherenceSettings(Settings):
    column: str | None = "corpus"
    # One value against all others; without it, each value of the column is a group.
    value: str | None = None
    min_effect: float = Field(default=0.2, ge=0)


class GateSettings(Settings):
    min_effect: float = Field(default=0.3, ge=0)
    max_false_discovery_rate: float = Field(default=0.05, gt=0, le=1)
    resamples: int = Field(default=1000, ge=60)
    min_stability: float = Field(default=0.0, ge=0, le=1)
    exclude: str | None = None
    always: tuple[str, ...] = ()
    max_correlation: float = Field(default=0.95, gt=0, le=1)
    missing_ranks: Literal["mean", "complete_pairs"] = "mean"
    seed: int = Field(default=42, ge=0)

    @field_validator("exclude")
    @classmethod
    def _check_pattern(cls, pattern: str | None) -> str | None:
        try:
            re.compile(pattern or "")
        except re.error as error:
            raise ValueError(f"not a regular expression: {error}") from error
        return pattern


class TreeSettings(Settings):
    depth: int = Field(default=3, ge=1, le=12)
    learning_rate: PositiveFloat = 0.1
    rounds: PositiveInt = 200
    row_share: float = Field(default=0.8, gt=0, le=1)
    column_share: float = Field(default=0.8, gt=0, le=1)
    l2_penalty: float = Field(default=2.0, ge=0)
    min_leaf_weight: float = Field(default=3.0, ge=0)
    calibration_folds: int | None = Field(default=None, ge=2)


class NetworkSettings(Settings):
    negatives: PositiveInt = 12000
    stopping_share: float = Field(default=0.15, gt=0, lt=1)
    max_epochs: PositiveInt = 60
    patience_epochs: PositiveInt = 10
    learning_rate: PositiveFloat = 1e-3
    threads: PositiveInt = 1
    device: str = Field(default="cpu", pattern=DEVICE_PATTERN)
    precision: Literal["float32", "bfloat16"] = "float32"


LEARNER_SETTINGS: dict[str, type[Settings]] = {"trees": TreeSettings, "network": NetworkSettings}


class SweepSettings(Settings):
    winner: Literal["within_interval", "within_margin"] = "within_margin"
    max_gap: float | None = None
    # Each is a depth, a learning rate and a number of rounds.
    grid: tuple[tuple[PositiveInt, PositiveFloat, PositiveInt], ...] = Field(min_length=1)
    feature_counts: tuple[PositiveInt, ...] = Field(
        default=(10, 15, 22, 33, 50, 75, 110, 165, 250, 375, 560), min_length=1
    )
    nested: bool = False


class DetectorSettings(Settings):
    representation: str
    learner: Literal["trees", "network"] = "trees"
    seeds: tuple[int, ...] = Field(default=(42,), min_length=1)
    max_features: PositiveInt | None = None
    gate: GateSettings = GateSettings()
    trees: TreeSettings = TreeSettings()
    network: NetworkSettings = NetworkSettings()
    sweep: SweepSettings | None = None

    @model_validator(mode="after")
    def _check_combination(self) -> Self:
        if (self.representation == WAVEFORM) != (self.learner == "network"):
            raise ValueError(f"learner 'network' and representation {WAVEFORM!r} go together")
        if len(set(self.seeds)) < len(self.seeds) or min(self.seeds) < 0:
            raise ValueError("seeds must be distinct and not negative")
        return self

    @property
    def learner_settings(self) -> Settings:
        return getattr(self, self.learner)

    def design(self) -> dict[str, Any]:
        """The settings that this detector uses."""
        unused = {"sweep", *LEARNER_SETTINGS} - {self.learner}
        if self.representation == WAVEFORM:
            unused |= {"gate", "max_features"}
        return self.model_dump(mode="json", exclude=unused)
