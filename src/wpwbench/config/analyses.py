"""Settings of the side analyses. None of them changes a detector or its scores."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt, field_validator

from wpwbench.config.base import Name, Settings
from wpwbench.config.detectors import TreeSettings
from wpwbench.config.signal import FilterSettings

Percent = Annotated[int, Field(gt=0, lt=100)]


class GroupSettings(Settings):
    column: str
    # It is compared with all other values; without it, the first in alphabetical order is.
    value: str | None


class UnionSettings(Settings):
    max_features: PositiveInt
    trees: TreeSettings
    adds: tuple[str, ...] = ()


class PretrainingSettings(Settings):
    epochs: PositiveInt
    seeds: tuple[NonNegativeInt, ...] = Field(min_length=2)


class AnalysisSettings(Settings):
    skip: tuple[str, ...]
    groups: GroupSettings
    feature_counts: tuple[PositiveInt, ...] = Field(min_length=1)
    training_negatives: int = Field(ge=50)
    curve_percents: tuple[Percent, ...] = Field(min_length=1)
    curve_seeds: PositiveInt
    network_curve_percents: tuple[Percent, ...] = Field(min_length=1)
    network_curve_splits: Literal[2, 4, 8]
    shuffles: PositiveInt
    filters: dict[Name, FilterSettings | None]
    controlled_detectors: tuple[str, ...]
    forest_trees: PositiveInt
    unions: dict[Name, UnionSettings] = Field(min_length=1)
    pretraining: PretrainingSettings
    plates: NonNegativeInt

    @field_validator("feature_counts", "curve_percents", "network_curve_percents")
    @classmethod
    def _put_in_order(cls, values: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted(set(values)))
