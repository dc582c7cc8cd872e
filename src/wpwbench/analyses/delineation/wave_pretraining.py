"""The ViT's encoder, pretrained once in each way."""

import numpy as np
import pandas as pd
import torch

from wpwbench.analyses.delineation.material import pack_arrays, read_arrays
from wpwbench.analyses.finding import Arrays, Finding, Parts
from wpwbench.analyses.study import Study
from wpwbench.config.delineation import ComputeSettings, ScheduleSettings, VitSettings
from wpwbench.networks.segmentation import pretraining
from wpwbench.networks.segmentation.vit import Encoder
from wpwbench.networks.training import save_weights, use_device


def run_part(
    study: Study,
    part: str,
    vit: VitSettings,
    schedule: ScheduleSettings,
    network: ComputeSettings,
    seed: int,
) -> Arrays:
    unlabelled, reports = read_arrays(study, "unlabelled_strips"), None
    torch.manual_seed(seed)
    encoder = Encoder(vit)
    objective: torch.nn.Module
    if part == "mae":
        objective = pretraining.MaskedAutoencoder(encoder, vit)
    elif part == "moco":
        objective = pretraining.MomentumContrast(encoder)
    else:
        reports = unlabelled["reports"][unlabelled["places"]]
        objective = pretraining.TextAlignment(encoder, reports.shape[1])
    objective.to(use_device(network.threads, network.device))
    losses = pretraining.pretrain(objective, unlabelled["z_scores"], reports, schedule, seed)
    return {"weights": np.frombuffer(save_weights(encoder), np.uint8), "losses": np.array(losses)}


def analyse(study: Study, parts: Parts, schedule: ScheduleSettings) -> Finding:
    return Finding(
        pd.DataFrame(
            {"pretraining": name, "first_loss": each["losses"][0], "last_loss": each["losses"][-1]}
            for name, each in parts.items()
        ),
        decision=f"Pretrain one encoder each by {', '.join(parts)}, for {schedule.steps:,} batches "
        f"of {schedule.batch_strips} strips.",
        rule="Losses are means over the first and last tenth of training, each on its own scale. "
        "Report text names diagnoses, so weights aligned with it stay in this benchmark.",
        working_files=pack_arrays({name: each["weights"] for name, each in parts.items()}),
    )
