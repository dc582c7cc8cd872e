"""Sizes and seed of the simulated releases."""

from typing import Self

from pydantic import Field, model_validator

from wpwbench.config.base import Settings

# One for each of the ten folds.
MIN_POSITIVES = 10


class SimulationSettings(Settings):
    seed: int = Field(ge=0)
    ptbxl_records: int
    ptbxl_positives: int = Field(ge=MIN_POSITIVES)
    csn_records: int
    csn_positives: int = Field(ge=MIN_POSITIVES)
    # One is WPW, so two are the fewest that hold both classes.
    georgia_records: int = Field(ge=2)
    # In each of the two corpora with wave marks.
    marked_records: int = Field(default=10, ge=MIN_POSITIVES)

    @model_validator(mode="after")
    def _leave_room_for_negatives(self) -> Self:
        for corpus in ("ptbxl", "csn"):
            if getattr(self, f"{corpus}_positives") >= getattr(self, f"{corpus}_records"):
                raise ValueError(f"{corpus}_positives must be fewer than {corpus}_records")
        return self
