"""The small U-Nets, and the choice of one to ship."""

import numpy as np
import pandas as pd
import torch

from wpwbench.analyses.delineation.fitting import fit_and_delineate
from wpwbench.analyses.delineation.material import CHOOSING_FOLD, COUNTS_FILE, Benchmark, pack_table
from wpwbench.analyses.finding import Arrays, Finding, Parts
from wpwbench.analyses.study import Study
from wpwbench.config.delineation import CandidateSettings, ComputeSettings, ScheduleSettings
from wpwbench.delineation.delineator import SHIPPED_WEIGHTS
from wpwbench.delineation.scoring import mean_iou
from wpwbench.networks.segmentation.unet import UNet
from wpwbench.networks.training import save_weights


def run_part(
    study: Study,
    part: str,
    candidates: dict[str, CandidateSettings],
    schedule: ScheduleSettings,
    network: ComputeSettings,
    seed: int,
) -> Arrays:
    torch.manual_seed(seed)
    model, recipe = UNet(), candidates[part]
    arrays = fit_and_delineate(
        study, model, recipe.sources, recipe.fine_tuning, schedule, network, seed
    )
    return arrays | {"weights": np.frombuffer(save_weights(model), np.uint8)}


def analyse(
    study: Study, parts: Parts, candidates: dict[str, CandidateSettings], seed: int
) -> Finding:
    benchmark, counts, rows = Benchmark.of(study), [], []
    for name, arrays in parts.items():
        sources = " ".join(candidates[name].sources)
        counts.append(found := benchmark.count(arrays["waves"], f"unet {name}", sources, seed))
        by_corpus = found[found["fold"] == CHOOSING_FOLD].groupby("corpus")
        scores = {f"miou_on_{corpus}": mean_iou(each) for corpus, each in by_corpus}
        rows.append(
            {"candidate": name, "trained_on": sources, "fine_tuning": candidates[name].fine_tuning}
            | scores
            | {"mean": np.mean([*scores.values()])}
        )
    table = pd.DataFrame(rows)
    chosen = table["candidate"][table["mean"].idxmax()]
    weights = parts[chosen]["weights"].tobytes()
    return Finding(
        table,
        decision=f"Choose the U-Net `{chosen}`, of {len(weights) / 1e6:.2f} MB.",
        rule="The highest mIoU on fold 8, averaged over the corpora. No candidate has seen report "
        "text, a WPW label or a held-out patient.",
        facts={"chosen": chosen},
        working_files={SHIPPED_WEIGHTS.name: weights} | pack_table(COUNTS_FILE, pd.concat(counts)),
    )
