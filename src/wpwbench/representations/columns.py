"""Features as named columns, so that each name is written beside its value.

A representation learns its `FEATURE_NAMES` by describing a batch of no records.
"""

import math
from collections.abc import Collection

import numpy as np

Columns = dict[str, np.ndarray]


def time_label(time_ms: int) -> str:
    """A time as part of a name, with "m" for minus."""
    return str(time_ms).replace("-", "m")


def span_label(start_ms: int, stop_ms: int) -> str:
    return f"{time_label(start_ms)}_to_{time_label(stop_ms)}_ms"


def prefixed_names(prefixes: Collection[str], names: Collection[str]) -> list[str]:
    """The names that go with `tabulate`, when the columns' second axis runs over `prefixes`."""
    return [f"{prefix}_{name}" for prefix in prefixes for name in names]


def tabulate(columns: Columns) -> np.ndarray:
    """Lay out columns shaped (records, ...) as (records, features), the name varying fastest."""
    table = np.stack(list(columns.values()), axis=-1)
    return table.reshape(len(table), math.prod(table.shape[1:]))
