"""What an analysis returns."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from wpwbench.metrics.ranking import Estimate

Arrays = dict[str, np.ndarray]
Parts = dict[str, Arrays]


class NotRunError(Exception):
    """The records lack what the analysis needs. The message is the reason that is reported."""


@dataclass(frozen=True)
class Finding:
    """`decision`, `rule` and `facts` go into the log; `details` are further tables, by suffix."""

    table: pd.DataFrame
    decision: str
    rule: str
    facts: dict[str, Any] = field(default_factory=dict)
    details: dict[str, pd.DataFrame] = field(default_factory=dict)
    working_files: dict[str, bytes] = field(default_factory=dict)


def columns_of(estimate: Estimate, name: str = "") -> dict[str, float]:
    """`value`, `low` and `high`; or, for a second estimate in a row, `name`, `name_low`, ..."""
    names = (name, f"{name}_low", f"{name}_high") if name else ("value", "low", "high")
    return dict(zip(names, vars(estimate).values(), strict=True))


def in_words(row: pd.Series, name: str = "") -> str:
    """An estimate of a row, as the log shows it."""
    value, low, high = row[list(columns_of(Estimate(0), name))]
    return f"{value:.3f}" + ("" if np.isnan(low) else f" ({low:.3f} to {high:.3f})")
