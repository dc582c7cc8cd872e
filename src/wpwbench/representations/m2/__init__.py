"""M2: 121 statistics for each lead, over the whole record and with no beat detection."""

from typing import Any

import numpy as np

from wpwbench.representations.batch import Batch, Features
from wpwbench.representations.lead_tables import Table, compute_columns, name_columns, nest
from wpwbench.representations.m2 import autocorrelation, distribution, dynamics, spectrum
from wpwbench.representations.row_statistics import Moments

LANDMARKS = None

TABLE: Table[dict[str, Any]] = {
    **nest("spectrum", spectrum.TABLE),
    **nest("distribution", distribution.TABLE),
    **nest("dynamics", dynamics.TABLE),
    **nest("autocorrelation", autocorrelation.TABLE),
}
FEATURE_NAMES = name_columns(TABLE)


def compute(batch: Batch) -> Features:
    return compute_columns(batch, _analyse, TABLE)


def _analyse(signals_mv: np.ndarray) -> dict[str, Any]:
    leads = Moments(signals_mv.astype(np.float32, order="C"))
    return {
        "spectrum": spectrum.Spectrum(leads.rows),
        "distribution": distribution.Distribution(leads),
        "dynamics": dynamics.Dynamics(leads),
        "autocorrelation": autocorrelation.Autocorrelation(leads),
    }
