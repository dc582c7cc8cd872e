"""Training a delineator on the benchmark's strips, and running it over all of them."""

from collections.abc import Mapping

import numpy as np

from wpwbench.analyses.delineation.material import TRAINING_FOLDS, Benchmark, read_arrays
from wpwbench.analyses.finding import Arrays
from wpwbench.analyses.study import Study
from wpwbench.config.delineation import SIMULATED, ComputeSettings, ScheduleSettings
from wpwbench.delineation.delineator import find_waves
from wpwbench.delineation.reference import MarkedLead, MarkedStrips, cut_strips, parse_marks
from wpwbench.ecg.canonical import LEADS, MS_PER_SAMPLE, RATE_HZ
from wpwbench.ecg.strips import STRIP_RATE_HZ, standardise
from wpwbench.networks.segmentation.fine_tuning import MarkedPool, fine_tune
from wpwbench.networks.segmentation.unet import UNet
from wpwbench.networks.segmentation.vit import Vit
from wpwbench.networks.training import use_device
from wpwbench.simulation.acquisition import PTBXL, UV_PER_MV
from wpwbench.simulation.cohort import Cohort
from wpwbench.simulation.marks import true_marks

# The marked corpora hold almost no pre-excitation, so half of the simulated hearts do.
SIMULATED_RECORDS, SIMULATED_WPW = 400, 200
SIMULATED_LEADS_PER_RECORD = 3


def fit_and_delineate(
    study: Study,
    network: UNet | Vit,
    sources: Mapping[str, float],
    fine_tuning: str,
    schedule: ScheduleSettings,
    compute: ComputeSettings,
    seed: int,
) -> Arrays:
    benchmark = Benchmark.of(study)
    unlabelled = None
    if fine_tuning == "mean_teacher":
        unlabelled = read_arrays(study, "unlabelled_strips")["z_scores"]
    network.to(use_device(compute.threads, compute.device))
    losses = fine_tune(network, training_pool(benchmark, sources, seed), unlabelled, schedule, seed)
    waves = find_waves(network, benchmark.strips.signals_mv, STRIP_RATE_HZ)
    return {"waves": waves.to_numpy(np.float32), "losses": np.array(losses)}


def training_pool(benchmark: Benchmark, sources: Mapping[str, float], seed: int) -> MarkedPool:
    """The training folds of each source, drawn in the given proportions."""
    signals_mv, classes, chances = [], [], []
    for source, share in sources.items():
        if source == SIMULATED:
            strips, rows = simulate_strips(seed), slice(None)
        else:
            table, strips = benchmark.table, benchmark.strips
            rows = (table["corpus"] == source) & table["fold"].isin(TRAINING_FOLDS)
        signals_mv.append(strips.signals_mv[rows])
        classes.append(strips.classes[rows])
        chances += [share / sum(sources.values()) / len(classes[-1])] * len(classes[-1])
    return MarkedPool(standardise(np.vstack(signals_mv)), np.vstack(classes), np.array(chances))


def simulate_strips(seed: int) -> MarkedStrips:
    cohort, strips = Cohort(PTBXL, seed, SIMULATED_RECORDS, SIMULATED_WPW), []
    for visit, signals_uv in cohort.recordings_uv():
        symbols, samples = true_marks(cohort, visit)
        waves = parse_marks(symbols, samples * MS_PER_SAMPLE)
        order = cohort.stream("leads", visit.number).permutation(len(LEADS))
        for row in order[:SIMULATED_LEADS_PER_RECORD]:
            strips += cut_strips(
                MarkedLead(LEADS[row], signals_uv[row] / UV_PER_MV, RATE_HZ, waves)
            )
    return MarkedStrips.join(strips)
