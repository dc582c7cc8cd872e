"""What a representation is given, and what it returns.

A representation is a module of this package with three names:

- `LANDMARKS`: "beats", "waves", "learned_waves" or None, the marks for `Batch.landmarks`;
- `FEATURE_NAMES`: one name a column;
- `compute(batch) -> Features`, in which a record's row does not depend on its neighbours.

It may add `compute_named(batch, names) -> Features`, to give those columns at less cost.
"""

from collections import Counter
from dataclasses import dataclass

import numpy as np

UNUSABLE_LEAD = "flat or unreadable lead"
TOO_FEW_BEATS = "fewer than three beats"
UNDEFINED = "undefined for this waveform"


@dataclass(frozen=True)
class Batch:
    """A few filtered records: float64, shaped (records, 12, 5000), unusable leads all zero."""

    signals_mv: np.ndarray
    usable_leads: np.ndarray
    landmarks: np.ndarray


class Features:
    """Values shaped (records, features), and a cause for every one that is missing."""

    def __init__(self, values: np.ndarray) -> None:
        with np.errstate(over="ignore"):
            self.values = values.astype(np.float32)
        self.missing: Counter[str] = Counter()
        self._explained = np.zeros(values.shape, bool)

    def blank(self, where: np.ndarray, cause: str) -> None:
        """Make values missing. `where` broadcasts; a value keeps the first cause it is given."""
        fresh = where & ~self._explained
        if fresh.any():
            self.values[fresh] = np.nan
            self.missing[cause] += int(fresh.sum())
            self._explained |= fresh
