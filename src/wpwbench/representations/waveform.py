"""The filtered signals themselves, which is what a network is given."""

from dataclasses import dataclass

import numpy as np

from wpwbench.config.signal import FilterSettings
from wpwbench.ecg.filtering import filter_signals
from wpwbench.ecg.store import StoredSignals


@dataclass(frozen=True)
class FilteredSignals:
    stored: StoredSignals
    settings: FilterSettings

    def __getitem__(self, rows: np.ndarray) -> np.ndarray:
        return filter_signals(self.stored[rows], self.settings)
