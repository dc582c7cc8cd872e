"""M7: the residual network on whole filtered records."""

import numpy as np

from wpwbench.config.detectors import NetworkSettings
from wpwbench.config.folds import FINAL_FIT
from wpwbench.ecg.canonical import LEADS, SAMPLES
from wpwbench.ecg.store import in_batches
from wpwbench.learning.fitting import Fitted, Inputs, MissingClassError, TrainingSet
from wpwbench.networks.inputs import standardise
from wpwbench.networks.training import (
    PretrainedEncoder,
    load_network,
    predict_logits,
    save_weights,
    train_network,
)


def fit(
    inputs: Inputs,
    training: TrainingSet,
    settings: NetworkSettings,
    seed: int,
    encoder: PretrainedEncoder | None = None,
) -> Fitted:
    chosen, set_aside = sample_records(training, settings)
    steps = np.empty((len(chosen), SAMPLES, len(LEADS)), np.int16)
    for batch in in_batches(np.arange(len(chosen))):
        steps[batch] = standardise(inputs[training.rows[chosen[batch]]])
    trained = train_network(steps, training.labels[chosen], set_aside, settings, seed, encoder)
    facts = {
        "epochs": len(trained.stopping_losses),
        "best_epoch": trained.best_epoch,
        "set_aside_loss": trained.stopping_losses[trained.best_epoch - 1],
    }
    return Fitted(save_weights(trained.network), facts)


def predict(
    model: bytes, inputs: Inputs, rows: np.ndarray, settings: NetworkSettings
) -> np.ndarray:
    network = load_network(model, settings)
    batches = (standardise(inputs[batch]) for batch in in_batches(rows))
    return predict_logits(network, batches, settings).double().sigmoid().numpy()


def sample_records(
    training: TrainingSet, settings: NetworkSettings
) -> tuple[np.ndarray, np.ndarray]:
    """All positives and a sample of negatives, and which of those are set aside for stopping.

    Whole patients are set aside. As published, the draw depends on the fit and not on the seed.
    """
    generator = np.random.default_rng(
        2025 if training.fit == FINAL_FIT else 1000 + sum(map(int, training.fit.split("+")))
    )
    negatives = generator.permutation(np.flatnonzero(training.labels == 0))[: settings.negatives]
    chosen = np.union1d(np.flatnonzero(training.labels), negatives)
    patients = training.patients[chosen]
    positive_patients = np.unique(patients[training.labels[chosen] == 1])
    set_aside = np.zeros(len(chosen), bool)
    for group in (positive_patients, np.setdiff1d(patients, positive_patients)):
        if len(group) < 2:
            raise MissingClassError("early stopping needs two training patients of each class")
        count = np.clip(round(settings.stopping_share * len(group)), 1, len(group) - 1)
        set_aside |= np.isin(patients, generator.choice(group, count, replace=False))
    return chosen, set_aside
