"""The published grid: the ViT by source, pretraining, fine-tuning and seed."""

import pandas as pd
import safetensors.torch
import torch

from wpwbench.analyses.delineation.fitting import fit_and_delineate
from wpwbench.analyses.delineation.material import (
    CHOOSING_FOLD,
    COUNTS_FILE,
    Benchmark,
    pack_table,
    read_arrays,
)
from wpwbench.analyses.finding import Arrays, Finding, Parts
from wpwbench.analyses.study import Study
from wpwbench.config.delineation import ComputeSettings, ScheduleSettings, VitSettings
from wpwbench.delineation.scoring import mean_iou
from wpwbench.networks.segmentation.vit import Vit

FACTORS = ["trained_on", "pretraining", "fine_tuning"]
# Lim et al.'s mean mIoU, after training on QTDB and ISP and pretraining on 761,139 other records.
PUBLISHED_MIOU = {
    ("qtdb", "none", "supervised"): 0.635,
    ("qtdb", "none", "mean_teacher"): 0.714,
    ("qtdb", "mae", "mean_teacher"): 0.752,
    ("qtdb", "moco", "mean_teacher"): 0.750,
    ("qtdb", "text", "mean_teacher"): 0.687,
}


def run_part(
    study: Study, part: str, vit: VitSettings, schedule: ScheduleSettings, network: ComputeSettings
) -> Arrays:
    source, pretraining, fine_tuning, seed = part.split()
    torch.manual_seed(int(seed))
    model = Vit(vit)
    if pretraining != "none":
        weights = read_arrays(study, "wave_pretraining")[pretraining]
        model.encoder.load_state_dict(safetensors.torch.load(weights.tobytes()))
    return fit_and_delineate(study, model, {source: 1}, fine_tuning, schedule, network, int(seed))


def analyse(study: Study, parts: Parts) -> Finding:
    benchmark, counts, runs = Benchmark.of(study), [], []
    for part, arrays in parts.items():
        source, pretraining, fine_tuning, seed = part.split()
        method = f"vit {pretraining} {fine_tuning}"
        counts.append(found := benchmark.count(arrays["waves"], method, source, int(seed)))
        is_source = found["corpus"] == source
        runs.append(
            dict(zip([*FACTORS, "seed"], part.split(), strict=True))
            | {
                "last_loss": arrays["losses"][-1],
                "miou_on_fold_8": mean_iou(found[is_source & (found["fold"] == CHOOSING_FOLD)]),
                "miou_across": mean_iou(found[~is_source]),
            }
        )
    by_run = pd.DataFrame(runs)
    table = by_run.groupby(FACTORS, sort=False).agg(
        miou_on_fold_8=("miou_on_fold_8", "mean"),
        miou_across=("miou_across", "mean"),
        sd_across_seeds=("miou_across", "std"),
    )
    table["published_miou"] = [PUBLISHED_MIOU.get(arm) for arm in table.index]
    ranges = [
        f"trained on {source}, {rows.min():.3f} to {rows.max():.3f} "
        f"(best: {', '.join(rows.idxmax()[1:])})"
        for source, rows in table["miou_across"].dropna().groupby("trained_on")
    ]
    return Finding(
        table.reset_index(),
        decision=f"Train the ViT {len(parts)} times. mIoU on the other corpus: "
        f"{'; '.join(ranges) or 'there is none'}.",
        rule="Every arm takes the same number of marked batches, under the same augmentation, and "
        "keeps its last weights. Seeds share one pretrained encoder. Figures are means over seeds. "
        "The published ones are of a larger model, trained and tested on more corpora, so compare "
        "the steps between arms and not their levels.",
        details={"runs": by_run},
        working_files=pack_table(COUNTS_FILE, pd.concat(counts)),
    )
