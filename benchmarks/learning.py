"""The gate, the AP interval and M7's training step, on one core and simulated values."""

import math
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.measuring import Figure, Measurement, seconds
from wpwbench.config.detectors import CoherenceSettings, GateSettings, NetworkSettings
from wpwbench.config.folds import FINAL_FIT, FITS
from wpwbench.metrics.ranking import ranking_estimates
from wpwbench.steps.planning.startup import ALLOCATOR_SETTINGS

RECORDS, POSITIVES, FEATURES = 53_540, 115, 5184
# As many as pass the published gate for M3, the heaviest case; each kind comes three times.
INFORMATIVE, COPIES = 1800, 3


def measurements(data_dir: Path) -> Iterator[Measurement]:
    yield partial(gate, "once", [FINAL_FIT], 15)
    yield partial(gate, "eight nested folds and pooled", FITS, 60)
    yield interval
    yield partial(training_steps, "float32", 90)
    yield partial(training_steps, "bfloat16", math.inf)


def gate(name: str, fits: Sequence[str], target_s: float) -> Iterator[Figure]:
    from wpwbench.learning.selection.gate import select_features

    draw, numbers = np.random.default_rng(0), np.arange(RECORDS)
    labels = (numbers < POSITIVES).astype(int)
    corpora = np.where(numbers // 8 % 2, "a", "b")
    records = pd.DataFrame({"fold": numbers % 8 + 1, "label": labels, "corpus": corpora})
    values = draw.standard_normal((FEATURES, RECORDS), np.float32)
    for kind in values[:INFORMATIVE].reshape(-1, COPIES, RECORDS):
        kind[0] += draw.uniform(0.5, 1.5) * labels
        kind[1:] = kind[0] + 0.1 * kind[1:]
    values[::2, draw.random(RECORDS) < 0.02] = np.nan
    names, found = [f"f{index}" for index in range(FEATURES)], {}

    def select(features: int) -> None:
        settings = (fits, GateSettings(), CoherenceSettings())
        found.update(select_features(values[:features], names[:features], records, *settings))

    select(6)
    time_s, funnel = seconds(partial(select, FEATURES)), found[FINAL_FIT].funnel
    note = f"{funnel['interval']:,} pass, {funnel['not_redundant']:,} kept"
    yield Figure(f"Gate on {RECORDS:,} x {FEATURES:,}, {name}", time_s, "s", target_s, note=note)


def interval() -> Iterator[Figure]:
    draw, labels = np.random.default_rng(0), (np.arange(RECORDS) < POSITIVES).astype(int)
    scores = draw.normal(size=RECORDS) + 3 * labels
    patients = np.cumsum(draw.random(RECORDS) < 0.96)
    time_s = seconds(partial(ranking_estimates, labels, scores, patients, 2000, 42), 3)
    yield Figure(f"AP and AUC intervals, 2,000 resamples of {RECORDS:,}", time_s, "s", 1)


def training_steps(precision: str, target_ms: float) -> Iterator[Figure]:
    """Two networks side by side, each in a process set up as the workflow sets up its jobs."""
    os.environ.update({name: str(size) for name, size in ALLOCATOR_SETTINGS.items()})
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        step_s = max(pool.map(_step_s, [precision] * 2))
    yield Figure(f"M7 training step, {precision}, two side by side", 1000 * step_s, "ms", target_ms)


def _step_s(precision: str) -> float:
    from wpwbench.networks.training import Trainer

    steps = np.random.default_rng(0).integers(-800, 800, (2000, 5000, 12), np.int16)
    settings = NetworkSettings.model_validate({"precision": precision})
    trainer = Trainer(steps, np.arange(50), np.arange(50, len(steps)), settings, 0)
    seconds(trainer.step, 10)
    return seconds(trainer.step, 100)
