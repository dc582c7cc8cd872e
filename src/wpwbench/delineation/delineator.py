"""The learned delineator: from leads of any length to their waves."""

from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import safetensors.torch
import torch
from torch import nn

from wpwbench.delineation.waves import find_runs
from wpwbench.ecg.resampling import resample
from wpwbench.ecg.strips import (
    BACKGROUND,
    STRIP_MS_PER_SAMPLE,
    STRIP_RATE_HZ,
    STRIP_SAMPLES,
    Wave,
    standardise,
)
from wpwbench.errors import InputError
from wpwbench.networks.segmentation.optimising import on_device_of
from wpwbench.networks.segmentation.unet import UNet
from wpwbench.provenance.files import digest_bytes

SHIPPED_WEIGHTS = Path(__file__).with_name("delineator.safetensors")
# Here, so that new weights change the digest of every step's code that uses them.
SHIPPED_DIGEST = "f9352e2b42ec3c10"
MAX_WEIGHTS_BYTES = 2_000_000
STRIPS_PER_BATCH = 16
# Windows of a long lead overlap by twice this, and each gives only its middle.
MARGIN_SAMPLES = 250
# Shorter runs are flicker, and so are shorter breaks in one wave.
MIN_WAVE_MS = {Wave.P: 32, Wave.QRS: 24, Wave.T: 48}
MAX_BREAK_MS = 16


@cache
def load_delineator(path: Path = SHIPPED_WEIGHTS) -> UNet:
    if path.stat().st_size > MAX_WEIGHTS_BYTES:
        raise InputError(f"{path}: not a delineator: over {MAX_WEIGHTS_BYTES:,} bytes")
    weights, network = path.read_bytes(), UNet()
    if path == SHIPPED_WEIGHTS and digest_bytes(weights) != SHIPPED_DIGEST:
        raise InputError(f"{path}: damaged; install wpwbench again")
    try:
        network.load_state_dict(safetensors.torch.load(weights))
    except (safetensors.SafetensorError, RuntimeError) as error:
        raise InputError(f"{path}: not a delineator that this release can read") from error
    return network


def find_waves(network: nn.Module, leads_mv: np.ndarray, rate_hz: float) -> pd.DataFrame:
    """The waves of finite signals shaped (leads, samples); `strip` is the row of the lead.

    A wave that an end of the signal cuts is left out.
    """
    leads_mv = resample(leads_mv, rate_hz, STRIP_RATE_HZ)
    waves = tidy(find_runs(_classify(network, leads_mv)))
    end_ms = leads_mv.shape[1] * STRIP_MS_PER_SAMPLE
    return waves[(waves["onset_ms"] > 0) & (waves["offset_ms"] < end_ms)].reset_index(drop=True)


def tidy(runs: pd.DataFrame) -> pd.DataFrame:
    """Join the pieces of one wave, and drop what is too short to be one."""
    strip, wave, onset_ms, _, offset_ms = runs.to_numpy().T
    starts = np.ones(len(runs), bool)
    starts[1:] = (np.diff(strip) != 0) | (np.diff(wave) != 0)
    starts[1:] |= onset_ms[1:] - offset_ms[:-1] > MAX_BREAK_MS
    waves = runs[starts].assign(offset_ms=offset_ms[np.roll(starts, -1)])
    waves["peak_ms"] = (waves["onset_ms"] + waves["offset_ms"]) / 2
    return waves[waves["offset_ms"] - waves["onset_ms"] >= waves["wave"].map(MIN_WAVE_MS)]


@torch.inference_mode()
def _classify(network: nn.Module, leads_mv: np.ndarray) -> np.ndarray:
    network.eval()
    length = leads_mv.shape[1]
    last = max(length - STRIP_SAMPLES, 0)
    classes = np.empty(leads_mv.shape, np.int8)
    # Each window overwrites the end of the one before.
    for start in (*range(0, last, STRIP_SAMPLES - 2 * MARGIN_SAMPLES), last):
        skipped, stop = MARGIN_SAMPLES if start else 0, start + STRIP_SAMPLES
        for first in range(0, len(leads_mv), STRIPS_PER_BATCH):
            rows = slice(first, first + STRIPS_PER_BATCH)
            z_scores = standardise(leads_mv[rows, start:stop])
            found = network(on_device_of(network, z_scores)).cpu().numpy().argmax(axis=2)
            found[~z_scores.any(axis=1)] = BACKGROUND
            classes[rows, start + skipped : stop] = found[:, skipped:]
    return classes
