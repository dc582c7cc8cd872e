"""Representations that measure the same things on each lead, one lead apart from another.

A table maps a feature's name to the function that reads its value, one for each lead, from some
analysis of a record. Names and values therefore come from one place.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from wpwbench.ecg.canonical import LEADS
from wpwbench.representations.batch import UNUSABLE_LEAD, Batch, Features

type Table[Analysis] = dict[str, Callable[[Analysis], np.ndarray]]


class OnDemand(dict[str, Any]):
    """An analysis whose parts are made when a feature first reads them."""

    def __init__(self, makers: dict[str, Callable[[], Any]]) -> None:
        self._makers = makers

    def __missing__(self, part: str) -> Any:
        self[part] = self._makers[part]()
        return self[part]


def nest(key: Any, table: Table[Any], prefix: str = "") -> Table[Any]:
    """The table that reads `table` from `analysis[key]`."""

    def reader(read: Callable[[Any], np.ndarray]) -> Callable[[Any], np.ndarray]:
        return lambda analysis: read(analysis[key])

    return {prefix + name: reader(read) for name, read in table.items()}


def repeat(name: str, read: Callable[[Any, Any], np.ndarray], cases: Any) -> Table[Any]:
    """An entry `read(analysis, case)` for each case, whose value fills the braces in `name`."""

    def reader(case: Any) -> Callable[[Any], np.ndarray]:
        return lambda analysis: read(analysis, case)

    # A decimal point is written "p", which keeps the name an identifier.
    return {name.format(case).replace(".", "p"): reader(case) for case in cases}


def name_columns(table: Table[Any]) -> tuple[str, ...]:
    return tuple(f"{lead}_{name}" for lead in LEADS for name in table)


def compute_columns[Analysis](
    batch: Batch, analyse: Callable[[np.ndarray], Analysis], table: Table[Analysis]
) -> Features:
    """Analyse record by record, so that no rounding can depend on the size of the batch."""
    values = np.empty((len(batch.signals_mv), len(LEADS), len(table)))
    # Flat leads divide zero by zero, and are given their cause below.
    with np.errstate(divide="ignore", invalid="ignore"):
        for signals_mv, record_values in zip(batch.signals_mv, values, strict=True):
            analysis = analyse(signals_mv)
            record_values.T[:] = [read(analysis) for read in table.values()]
    features = Features(values.reshape(len(values), len(LEADS) * len(table)))
    features.blank(np.repeat(~batch.usable_leads, len(table), axis=1), UNUSABLE_LEAD)
    return features


def compute_named_columns[Analysis](
    batch: Batch,
    analyse: Callable[[np.ndarray], Analysis],
    table: Table[Analysis],
    names: Sequence[str],
) -> Features:
    """Analyse lead by lead, the records as rows, so that each lead does only what it is asked."""
    wanted = [name.split("_", 1) for name in names]
    leads = np.array([LEADS.index(lead) for lead, _ in wanted], int)
    values = np.empty((len(batch.signals_mv), len(names)))
    with np.errstate(divide="ignore", invalid="ignore"):
        for lead in np.unique(leads):
            analysis = analyse(batch.signals_mv[:, lead])
            for column in np.flatnonzero(leads == lead):
                values[:, column] = table[wanted[column][1]](analysis)
    features = Features(values)
    features.blank(~batch.usable_leads[:, leads], UNUSABLE_LEAD)
    return features
