"""The encoder that the test of pretraining starts from."""

import numpy as np
import pandas as pd

from wpwbench.analyses.finding import Finding
from wpwbench.analyses.study import Study
from wpwbench.config.detectors import NetworkSettings
from wpwbench.ecg.store import in_batches
from wpwbench.networks.inputs import standardise
from wpwbench.networks.masking import pretrain
from wpwbench.networks.training import save_weights

ENCODER_FILE = "encoder.safetensors"
RESERVED_RECORDS = 2000
SEED = 0


def analyse(study: Study, network: NetworkSettings, epochs: int) -> Finding:
    signals = study.signals()
    rows = np.random.default_rng(SEED).permutation(study.development.index)
    reserved, training = np.split(rows, [min(RESERVED_RECORDS, len(rows) // 8)])

    def read_steps(batch: np.ndarray) -> np.ndarray:
        return np.concatenate([standardise(signals[few]) for few in in_batches(batch, 4)])

    encoder, losses = pretrain(read_steps, training, reserved, epochs, network, SEED)
    return Finding(
        pd.DataFrame({"epoch": np.arange(epochs) + 1, "value": losses}),
        decision=f"Pretrain on {len(training):,} records for {epochs} epochs, to a loss of "
        f"{losses[-1]:.3f} on {len(reserved):,} reserved ones.",
        rule="On folds 1-8 with no label, blank 15 spans of 200 ms in all leads, and minimise the "
        "squared error of the z-scores there. Predicting zero would score about 1.",
        working_files={ENCODER_FILE: save_weights(encoder)},
    )
