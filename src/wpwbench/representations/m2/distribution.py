"""39 features of a lead's amplitudes. The choice of percentiles and their ratios is ours."""

import numpy as np

from wpwbench.ecg.canonical import RATE_HZ
from wpwbench.representations.lead_tables import Table, repeat
from wpwbench.representations.row_statistics import Moments, median_deviation, percentile

PERCENTS = (1, 5, 10, 25, 50, 75, 90, 95, 99)
SD_MULTIPLES = (1, 2, 3)


class Distribution:
    def __init__(self, leads: Moments) -> None:
        self.leads = leads
        ascending = np.sort(leads.rows)
        self.minimum_mv, self.maximum_mv = ascending[:, 0], ascending[:, -1]
        self.peak_mv = np.maximum(-self.minimum_mv, self.maximum_mv)
        self.mad_mv = median_deviation(ascending)
        self.percentiles_mv = {percent: percentile(ascending, percent) for percent in PERCENTS}
        self.step_sizes_mv = np.abs(np.diff(leads.rows))

    def span_mv(self, lower_percent: int, upper_percent: int) -> np.ndarray:
        return self.percentiles_mv[upper_percent] - self.percentiles_mv[lower_percent]

    def median_crossings(self) -> np.ndarray:
        above = self.leads.rows > self.percentiles_mv[50].astype(np.float32)[:, np.newaxis]
        return np.array([np.count_nonzero(changes) for changes in np.diff(above)])

    def teager_kaiser_mv2(self) -> np.ndarray:
        rows = self.leads.rows
        return (np.square(rows[:, 1:-1]) - rows[:, :-2] * rows[:, 2:]).mean(axis=1)


TABLE: Table[Distribution] = {
    "mean_mv": lambda d: d.leads.mean,
    "sd_mv": lambda d: d.leads.sd,
    "skewness": lambda d: d.leads.skewness,
    "kurtosis": lambda d: d.leads.kurtosis,
    "standardised_moment_5": lambda d: d.leads.fifth,
    "standardised_moment_6": lambda d: d.leads.sixth,
    "rms_mv": lambda d: d.leads.rms,
    "mean_size_mv": lambda d: d.leads.mean_size,
    "mad_mv": lambda d: d.mad_mv,
    "iqr_mv": lambda d: d.span_mv(25, 75),
    "minimum_mv": lambda d: d.minimum_mv,
    "maximum_mv": lambda d: d.maximum_mv,
    "range_mv": lambda d: d.maximum_mv - d.minimum_mv,
    "peak_size_mv": lambda d: d.peak_mv,
    **repeat("percentile_{}_mv", lambda d, percent: d.percentiles_mv[percent], PERCENTS),
    "span_1_to_99_over_iqr": lambda d: d.span_mv(1, 99) / d.span_mv(25, 75),
    "span_5_to_95_over_iqr": lambda d: d.span_mv(5, 95) / d.span_mv(25, 75),
    "span_50_to_99_over_1_to_50": lambda d: d.span_mv(50, 99) / d.span_mv(1, 50),
    "crest_factor": lambda d: d.peak_mv / d.leads.rms,
    "shape_factor": lambda d: d.leads.rms / d.leads.mean_size,
    "impulse_factor": lambda d: d.peak_mv / d.leads.mean_size,
    "median_crossings": Distribution.median_crossings,
    "mean_slope_size_mv_per_s": lambda d: d.step_sizes_mv.mean(axis=1) * RATE_HZ,
    "peak_slope_size_mv_per_s": lambda d: d.step_sizes_mv.max(axis=1) * RATE_HZ,
    "mean_teager_kaiser_energy_mv2": Distribution.teager_kaiser_mv2,
    **repeat("share_beyond_{}_sd", lambda d, sds: d.leads.share_beyond(sds), SD_MULTIPLES),
    **repeat("crossings_of_{}_sd", lambda d, sds: d.leads.crossings_beyond(sds), SD_MULTIPLES),
}
