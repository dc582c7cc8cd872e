"""M3: 417 wavelet descriptors for each lead, over the whole extended record.

Coefficients keep the signal's scale of mV, and their names carry no unit. The plain energy and
entropy features, which the study drops after the gate, are the names that end in `_energy` or
`_entropy`.
"""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

import numpy as np

from wpwbench.ecg import wavelets
from wpwbench.representations.batch import Batch, Features
from wpwbench.representations.lead_tables import (
    OnDemand,
    Table,
    compute_columns,
    compute_named_columns,
    name_columns,
    nest,
)
from wpwbench.representations.m3 import bands, packets, qrs_weighting

LANDMARKS = None
MAIN_WAVELET = "db4"
STATIONARY_WAVELETS = (MAIN_WAVELET, "sym4", "coif3")

TABLE: Table[dict[str, Any]] = {
    **{
        name: read
        for wavelet in STATIONARY_WAVELETS
        for name, read in nest(wavelet, bands.STATIONARY_TABLE, f"swt_{wavelet}_").items()
    },
    **nest("decimated", bands.TABLE, f"dwt_{MAIN_WAVELET}_"),
    **nest("packets", packets.TABLE, f"packet_{MAIN_WAVELET}_"),
    **nest("qrs", qrs_weighting.TABLE, f"swt_{MAIN_WAVELET}_"),
}
FEATURE_NAMES = name_columns(TABLE)


def compute(batch: Batch) -> Features:
    return compute_columns(batch, _analyse, TABLE)


def compute_named(batch: Batch, names: Sequence[str]) -> Features:
    return compute_named_columns(batch, _analyse, TABLE, names)


def _analyse(signals_mv: np.ndarray) -> dict[str, Any]:
    extended_mv = wavelets.extend_leads(signals_mv)

    @cache
    def stationary(wavelet: str) -> dict[str, bands.Band]:
        return bands.describe(wavelets.stationary_transform(extended_mv, wavelet))

    return OnDemand(
        {
            **{wavelet: partial(stationary, wavelet) for wavelet in STATIONARY_WAVELETS},
            "decimated": lambda: bands.describe(
                wavelets.decimated_transform(extended_mv, MAIN_WAVELET)
            ),
            "packets": lambda: packets.Packets(
                wavelets.packet_transform(extended_mv, MAIN_WAVELET)
            ),
            "qrs": lambda: qrs_weighting.describe(stationary(MAIN_WAVELET)),
        }
    )
