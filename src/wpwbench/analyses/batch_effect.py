"""Whether coarse spectra of negatives give away their group, before and after the filter."""

from itertools import pairwise

import numpy as np
import pandas as pd
from scipy import signal
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.model_selection import StratifiedGroupKFold, cross_val_predict

from wpwbench.analyses.finding import Finding, NotRunError, columns_of, in_words
from wpwbench.analyses.groups import two_groups
from wpwbench.analyses.study import Study
from wpwbench.config.analyses import GroupSettings
from wpwbench.config.signal import FilterSettings
from wpwbench.corpora.folds import patient_numbers
from wpwbench.ecg.canonical import LEADS, RATE_HZ
from wpwbench.ecg.store import in_batches

RECORDS_PER_GROUP = 1500
PLACES = [LEADS.index(lead) for lead in ("II", "V1", "V5")]
BAND_EDGES_HZ = (0.5, 4, 8, 15, 25, 40, 60, 100, 250)
WELCH_SAMPLES = 2048
SPLITS, SEED = 5, 42


def describe_recording(signals_mv: np.ndarray) -> np.ndarray:
    """Eleven measures for each of three leads."""
    traces_mv = signals_mv[:, PLACES]
    frequencies_hz, density = signal.welch(traces_mv, RATE_HZ, nperseg=WELCH_SAMPLES)
    powers = [
        density[..., (frequencies_hz >= low) & (frequencies_hz < high)].sum(axis=2)
        for low, high in pairwise(BAND_EDGES_HZ)
    ]
    sizes = [
        traces_mv.std(axis=2),
        np.sqrt(np.square(np.diff(traces_mv)).mean(axis=2)),
        np.abs(traces_mv).mean(axis=2),
    ]
    return np.hstack([*np.log10(np.add(powers, np.finfo(float).tiny)), *sizes])


def analyse(study: Study, groups: GroupSettings) -> Finding:
    negatives = study.development[study.development["label"] == 0].sample(frac=1, random_state=SEED)
    membership = two_groups(negatives, groups)
    if membership.value_counts().min() < 2 * SPLITS:
        raise NotRunError("a group has too few negatives")
    sample = negatives.assign(label=membership.cat.codes.astype(int))
    sample = sample.groupby("label").head(RECORDS_PER_GROUP).sort_index()
    bootstrap, rows = study.bootstrap_of(sample), []
    for name, settings in (
        ("unfiltered", FilterSettings(band_hz=None)),
        ("filtered", study.filter),
    ):
        signals = study.signals(settings)
        scores = cross_val_predict(
            HistGradientBoostingClassifier(
                max_depth=3, max_iter=200, learning_rate=0.05, random_state=SEED
            ),
            np.vstack(
                [describe_recording(signals[r]) for r in in_batches(sample.index.to_numpy())]
            ),
            sample["label"],
            groups=patient_numbers(sample),
            cv=StratifiedGroupKFold(SPLITS, shuffle=True, random_state=SEED),
            method="predict_proba",
        )[:, 1]
        estimate = bootstrap.estimates(scores)["auc"]
        rows.append({"signals": name, "records": len(sample)} | columns_of(estimate))
    table = pd.DataFrame(rows)
    return Finding(
        table,
        decision=f"The signal tells {' from '.join(membership.cat.categories)} with AUC "
        f"{in_words(table.iloc[0])} unfiltered and {in_words(table.iloc[1])} filtered.",
        rule=f"Up to {RECORDS_PER_GROUP:,} negatives a group; band powers and sizes of II, V1 and "
        "V5; boosted trees under five-fold validation by patient. The groups' patients differ "
        "too, so this is an upper bound on the effect of the equipment.",
    )
