"""Training a network on one set of folds with one seed."""

from pathlib import Path

from wpwbench.config.detectors import NetworkSettings
from wpwbench.config.signal import FilterSettings
from wpwbench.corpora.records import read_records
from wpwbench.ecg.store import StoredSignals
from wpwbench.learning.cross_validation import fit_and_score, save_fit
from wpwbench.learning.fitting import learner_module
from wpwbench.representations.waveform import FilteredSignals


def fit_on_signals(
    labels: Path,
    signals: list[Path],
    filter: FilterSettings,
    learner: str,
    learner_settings: NetworkSettings,
    fit: str,
    seed: int,
    model: Path,
    scores: Path,
    facts: Path,
) -> None:
    records, inputs = read_records([labels]), FilteredSignals(StoredSignals(signals), filter)
    fitted, scored = fit_and_score(
        learner_module(learner), inputs, records, fit, learner_settings, seed
    )
    # A network selects no features, so its nested and pooled scores are the same.
    save_fit(fitted, [scored, scored], records, model, scores, facts)
