"""A record's intervals from the waves of all its leads, as an ECG machine reports them."""

import numpy as np
import pandas as pd

from wpwbench.delineation.waves import SPANS_MS, add_intervals, group_into_beats
from wpwbench.ecg.strips import Wave

# QRS complexes of different leads that follow each other this closely are one beat.
SAME_BEAT_MS = 120
# A wave starts when the first leads show it, and ends with the last. The very first and last
# would be the noisiest.
QUANTILES = {"onset": 0.25, "offset": 0.75}
MIN_SHARE = 0.5


def record_intervals(waves: pd.DataFrame, records: int, leads: int) -> pd.DataFrame:
    """Medians over beats, and `beats`. A record's strips are `leads` in a row.

    A wave counts if half of the leads show it, and an interval if half of the beats have it, so a
    stray P wave in atrial fibrillation gives no PR.
    """
    by_lead = group_into_beats(waves)
    by_lead["record"] = by_lead["strip"] // leads
    by_lead = by_lead.sort_values(["record", "qrs_peak"], kind="stable")
    gaps_ms = by_lead.groupby("record")["qrs_peak"].diff()
    by_beat = by_lead.groupby((gaps_ms.fillna(np.inf) > SAME_BEAT_MS).cumsum())
    beats = by_beat[["record"]].first()
    needed = MIN_SHARE * beats["record"].map(by_lead.groupby("record")["strip"].nunique())
    for wave in Wave:
        for side, quantile in QUANTILES.items():
            marks = by_beat[name := f"{wave.name.lower()}_{side}"]
            beats[name] = marks.quantile(quantile).where(marks.count() >= needed)
    by_record = add_intervals(beats.dropna(subset="qrs_onset")).groupby("record")
    intervals = by_record[list(SPANS_MS)]
    usual = intervals.count().ge(MIN_SHARE * by_record.size(), axis=0)
    table = intervals.median().where(usual).reindex(range(records))
    return table.assign(beats=by_record.size().reindex(range(records), fill_value=0))
