"""The training loop: balanced batches, focal loss and early stopping."""

import copy
import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import safetensors.torch
import torch
from torch import nn
from torch.nn import functional

from wpwbench.config.detectors import NetworkSettings
from wpwbench.errors import InputError
from wpwbench.networks.inputs import Augmenter, to_z_scores
from wpwbench.networks.resnet import ResidualNetwork

BATCH_RECORDS = 64
FOCAL_GAMMA = 2
FOCAL_ALPHA = 0.5
WEIGHT_DECAY = 1e-4
MAX_GRADIENT_NORM = 5
MIN_IMPROVEMENT = 1e-4


@dataclass(frozen=True)
class TrainedNetwork:
    network: nn.Module
    stopping_losses: list[float]
    best_epoch: int


@dataclass(frozen=True)
class PretrainedEncoder:
    weights: dict[str, torch.Tensor]
    frozen: bool


def use_device(threads: int, name: str) -> torch.device:
    """The configured device, with torch set up to repeat itself."""
    torch.set_num_threads(threads)
    torch.backends.cudnn.deterministic = True
    device = torch.device(name)
    if not torch.get_device_module(device).is_available():
        raise InputError(f"`device` is {name!r}, but torch finds no such device")
    return device


def make_network(settings: NetworkSettings) -> ResidualNetwork:
    device = use_device(settings.threads, settings.device)
    return ResidualNetwork().to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]


def save_weights(network: nn.Module) -> bytes:
    weights = {name: value.cpu().contiguous() for name, value in network.state_dict().items()}
    return safetensors.torch.save(weights)


def load_network(weights: bytes, settings: NetworkSettings) -> ResidualNetwork:
    network = make_network(settings)
    network.load_state_dict(safetensors.torch.load(weights))
    return network


def focal_loss(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    surprise = functional.binary_cross_entropy_with_logits(logits, labels, reduction="none")
    weights = torch.where(labels > 0, FOCAL_ALPHA, 1 - FOCAL_ALPHA)
    return (weights * (1 - torch.exp(-surprise)) ** FOCAL_GAMMA * surprise).mean()


def forward(network: nn.Module, z_scores: np.ndarray, settings: NetworkSettings) -> torch.Tensor:
    signals = torch.from_numpy(z_scores).to(settings.device)
    with torch.autocast(
        signals.device.type, torch.bfloat16, enabled=settings.precision == "bfloat16"
    ):
        return network(signals).float()


@torch.inference_mode()
def predict_logits(
    network: nn.Module, batches: Iterable[np.ndarray], settings: NetworkSettings
) -> torch.Tensor:
    """Logits for batches of standardised signals."""
    network.eval()
    return torch.cat([forward(network, to_z_scores(steps), settings).cpu() for steps in batches])


class Trainer:
    """A network, its optimiser, and the records that it draws batches from."""

    def __init__(
        self,
        steps: np.ndarray,
        positives: np.ndarray,
        negatives: np.ndarray,
        settings: NetworkSettings,
        seed: int,
        encoder: PretrainedEncoder | None = None,
    ) -> None:
        torch.manual_seed(seed)
        self.network = make_network(settings)
        self._trains_encoder = not (encoder and encoder.frozen)
        if encoder:
            self.network.encoder.load_state_dict(encoder.weights)
            self.network.encoder.requires_grad_(self._trains_encoder)
        self._optimiser = torch.optim.Adam(
            self.network.parameters(), settings.learning_rate, weight_decay=WEIGHT_DECAY, fused=True
        )
        self._generator = np.random.default_rng(seed)
        self._augment = Augmenter(self._generator)
        self._steps, self._classes, self._settings = steps, (positives, negatives), settings
        self._labels = (
            (torch.arange(BATCH_RECORDS) < BATCH_RECORDS // 2).float().to(settings.device)
        )

    def step(self) -> None:
        """Learn from one augmented batch: half positives, half negatives."""
        halves = [self._generator.choice(rows, BATCH_RECORDS // 2) for rows in self._classes]
        batch = self._augment(self._steps, np.concatenate(halves))
        self.network.train().encoder.train(self._trains_encoder)
        self._optimiser.zero_grad()
        focal_loss(forward(self.network, batch, self._settings), self._labels).backward()
        nn.utils.clip_grad_norm_(self.network.parameters(), MAX_GRADIENT_NORM)
        self._optimiser.step()


def train_network(
    steps: np.ndarray,
    labels: np.ndarray,
    set_aside: np.ndarray,
    settings: NetworkSettings,
    seed: int,
    encoder: PretrainedEncoder | None = None,
) -> TrainedNetwork:
    """Train until the loss on the `set_aside` records stops falling; restore the best weights."""
    positives, negatives = (np.flatnonzero(~set_aside & (labels == label)) for label in (1, 0))
    trainer = Trainer(steps, positives, negatives, settings, seed, encoder)
    stopping_rows = np.flatnonzero(set_aside)
    stopping_batches = np.array_split(stopping_rows, math.ceil(len(stopping_rows) / 16))
    stopping_labels = torch.tensor(labels[stopping_rows], dtype=torch.float32)
    losses: list[float] = []
    best_loss, best_epoch, best_weights = math.inf, 0, {}
    for epoch in range(1, settings.max_epochs + 1):
        for _ in range(math.ceil((~set_aside).sum() / BATCH_RECORDS)):
            trainer.step()
        batches = (steps[rows] for rows in stopping_batches)
        logits = predict_logits(trainer.network, batches, settings)
        losses.append(focal_loss(logits, stopping_labels).item())
        print(f"epoch {epoch}: set-aside loss {losses[-1]:.5f}", flush=True)
        if not math.isfinite(losses[-1]):
            raise InputError("the network diverged: lower network.learning_rate")
        if losses[-1] < best_loss - MIN_IMPROVEMENT:
            best_loss, best_epoch = losses[-1], epoch
            best_weights = copy.deepcopy(trainer.network.state_dict())
        if epoch - best_epoch >= settings.patience_epochs:
            break
    trainer.network.load_state_dict(best_weights)
    return TrainedNetwork(trainer.network, losses, best_epoch)
