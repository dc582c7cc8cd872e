"""What a learner is given, and what it returns."""

from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import Protocol, Self

import numpy as np
import pandas as pd

from wpwbench.config.folds import training_folds
from wpwbench.corpora.folds import patient_numbers
from wpwbench.errors import InputError


class MissingClassError(InputError):
    """Too few training records of one label to fit anything."""


class Inputs(Protocol):
    def __getitem__(self, rows: np.ndarray, /) -> np.ndarray: ...


@dataclass(frozen=True)
class TrainingSet:
    """The rows of one fit, with their labels and patients. No other label reaches a learner."""

    fit: str
    rows: np.ndarray
    labels: np.ndarray
    patients: np.ndarray

    @classmethod
    def of(cls, records: pd.DataFrame, fit: str) -> Self:
        """From `records`, whose index gives each one's row of the inputs."""
        chosen = records[records["fold"].isin(training_folds(fit))]
        if chosen["label"].nunique() < 2:
            raise MissingClassError(f"folds {training_folds(fit)} do not hold both labels")
        return cls(
            fit, chosen.index.to_numpy(), chosen["label"].to_numpy(), patient_numbers(chosen)
        )


@dataclass(frozen=True)
class Fitted:
    model: bytes
    facts: dict[str, int | float]


def learner_module(name: str) -> ModuleType:
    return import_module(f"{__package__}.learners.{name}")
