"""The network's AP against the share of training positives, with a fixed evaluation set."""

import numpy as np
import pandas as pd

from wpwbench.analyses.finding import Arrays, Finding, Parts, columns_of, in_words
from wpwbench.analyses.study import Study
from wpwbench.analyses.subsampling import keep_positives
from wpwbench.config.detectors import NetworkSettings
from wpwbench.config.folds import training_folds
from wpwbench.learning.fitting import MissingClassError, TrainingSet, learner_module
from wpwbench.metrics.ranking import Estimate

SEED = 0


def run_part(study: Study, part: str, network: NetworkSettings) -> Arrays:
    percent, fit = part.split()
    records, signals, learner = study.development, study.signals(), learner_module("network")
    rows = records.index[_held_out(records, fit)].to_numpy()
    kept = records[keep_positives(records, int(percent), SEED)]
    try:
        fitted = learner.fit(signals, TrainingSet.of(kept, fit), network, SEED)
    except MissingClassError as error:
        print(error)
        return {"scores": np.full(len(rows), np.nan)}
    return {"scores": learner.predict(fitted.model, signals, rows, network)}


def analyse(study: Study, parts: Parts, name: str, network: NetworkSettings) -> Finding:
    records = study.development
    percents = sorted({int(part.split()[0]) for part in parts})
    curve = {percent: np.empty(len(records)) for percent in percents}
    for part, arrays in parts.items():
        share, fit = part.split()
        curve[int(share)][_held_out(records, fit)] = arrays["scores"]
    lost, rows = [percent for percent in percents if np.isnan(curve[percent]).any()], []
    for percent, scores in curve.items():
        ap = gain = Estimate(np.nan)
        if percent not in lost:
            ap = study.bootstrap.estimates(scores)["ap"]
            gain = study.bootstrap.ap_difference(curve[100], scores) if percent < 100 else gain
        positives = records["label"][keep_positives(records, percent, SEED)].sum()
        described = {"detector": name, "percent": percent, "positives": positives}
        rows.append(described | columns_of(ap) | columns_of(gain, "gain"))
    table = pd.DataFrame(rows)
    return Finding(
        table,
        decision=f"Going from {percents[-2]}% to all of the training positives changes {name}'s "
        f"AP by {in_words(table.iloc[-2], 'gain')}.",
        rule=f"One draw of positive patients, one seed, and up to {network.negatives:,} training "
        f"negatives, in {len(parts) // len(percents)}-way cross-validation over folds 1-8. Every "
        "held-out record is scored. Intervals resample patients only, so they leave out the luck "
        "of the draw and of training.",
        facts={"percents_with_too_few_positive_patients": lost},
    )


def _held_out(records: pd.DataFrame, fit: str) -> np.ndarray:
    return ~records["fold"].isin(training_folds(fit)).to_numpy()
