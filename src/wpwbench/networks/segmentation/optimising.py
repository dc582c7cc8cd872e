"""The loop that pretraining and fine-tuning share."""

import math
from collections.abc import Callable

import numpy as np
import torch
from torch import nn

from wpwbench.config.delineation import ScheduleSettings
from wpwbench.errors import InputError

WEIGHT_DECAY = 0.05
WARM_UP_SHARE = 0.05
MAX_GRADIENT_NORM = 1
REPORTS = 10


def optimise(
    network: nn.Module, loss_at: Callable[[float], torch.Tensor], schedule: ScheduleSettings
) -> list[float]:
    """AdamW under a cosine. `loss_at` gets the share of the steps done, and draws its own batch.

    Returns the mean loss of each tenth of the steps.
    """
    parameters = [each for each in network.parameters() if each.requires_grad]
    optimiser = torch.optim.AdamW(parameters, weight_decay=WEIGHT_DECAY, fused=True)
    network.train()
    means = []
    for steps in np.array_split(np.arange(schedule.steps), min(REPORTS, schedule.steps)):
        total = 0.0
        for progress in (steps + 0.5) / schedule.steps:
            share = min(progress / WARM_UP_SHARE, (1 + math.cos(math.pi * progress)) / 2)
            optimiser.param_groups[0]["lr"] = float(schedule.learning_rate * share)
            optimiser.zero_grad()
            loss = loss_at(float(progress))
            loss.backward()
            nn.utils.clip_grad_norm_(parameters, MAX_GRADIENT_NORM)
            optimiser.step()
            total += loss.item()
        means.append(total / len(steps))
        print(f"step {steps[-1] + 1}: loss {means[-1]:.4f}", flush=True)
        if not math.isfinite(total):
            raise InputError("the delineator diverged: lower its schedule's learning_rate")
    return means


@torch.no_grad()
def follow(follower: nn.Module, leader: nn.Module, momentum: float) -> None:
    """Move a copy's weights and statistics a little towards the network that is learning."""
    for slow, fast in zip(
        follower.state_dict().values(), leader.state_dict().values(), strict=True
    ):
        if slow.is_floating_point():
            slow.lerp_(fast, 1 - momentum)


def on_device_of(network: nn.Module, array: np.ndarray) -> torch.Tensor:
    return torch.from_numpy(array).to(next(network.parameters()).device)
