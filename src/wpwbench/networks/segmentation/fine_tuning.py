"""Learning classes from marked strips: supervised, or with a Mean Teacher on unmarked ones."""

import copy
from dataclasses import dataclass

import numpy as np
import torch
from torch.nn import functional

from wpwbench.config.delineation import ScheduleSettings
from wpwbench.ecg.strips import UNMARKED
from wpwbench.networks.segmentation.augmentation import Augmenter
from wpwbench.networks.segmentation.optimising import follow, on_device_of, optimise
from wpwbench.networks.segmentation.unet import UNet
from wpwbench.networks.segmentation.vit import Vit

# The teacher averages the student over about this share of the steps.
TEACHER_MEMORY = 0.03
# An untrained teacher has nothing to teach: it is silent at first, and then gains weight.
TEACHER_RAMP = (0.2, 0.5)


@dataclass(frozen=True)
class MarkedPool:
    """`chances` is each strip's probability of being drawn."""

    z_scores: np.ndarray
    classes: np.ndarray
    chances: np.ndarray


def masked_loss(logits: torch.Tensor, classes: torch.Tensor) -> torch.Tensor:
    """Cross-entropy over the marked samples."""
    # With classes ahead of samples, the softmax runs along whole vectors.
    total = functional.cross_entropy(
        logits.transpose(1, 2), classes, ignore_index=UNMARKED, reduction="sum"
    )
    return total / (classes != UNMARKED).sum().clamp(min=1)


def fine_tune(
    network: UNet | Vit,
    marked: MarkedPool,
    unlabelled: np.ndarray | None,
    schedule: ScheduleSettings,
    seed: int,
) -> list[float]:
    """Train in place. With `unlabelled` z-scores, the student must also give a strongly changed
    strip the classes that its own moving average gives the weakly changed one."""
    augment = Augmenter(seed, network.training_samples)
    teacher = copy.deepcopy(network).eval()
    momentum = max(1 - 1 / (TEACHER_MEMORY * schedule.steps), 0)
    size = schedule.batch_strips

    def loss_at(progress: float) -> torch.Tensor:
        rows = augment.generator.choice(len(marked.chances), size, p=marked.chances)
        z_scores, classes = augment.weak(marked.z_scores[rows], marked.classes[rows])
        augment.remove_waves(z_scores, classes)
        logits = network(on_device_of(network, augment.strong(z_scores)))
        loss = masked_loss(logits, on_device_of(network, classes).long())
        if unlabelled is not None:
            follow(teacher, network, momentum)
            if weight := float(np.interp(progress, TEACHER_RAMP, (0, 1))):
                loss = loss + weight * consistency(unlabelled)
        return loss

    def consistency(pool: np.ndarray) -> torch.Tensor:
        weak, inside = augment.weak(pool[augment.generator.integers(len(pool), size=size // 2)])
        with torch.no_grad():
            targets = teacher(on_device_of(network, weak)).argmax(dim=2)
        logits = network(on_device_of(network, augment.strong(weak)))
        return masked_loss(logits, targets.where(on_device_of(network, inside) >= 0, UNMARKED))

    return optimise(network, loss_at, schedule)
