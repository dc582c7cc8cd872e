"""Three ways to train the ViT's encoder with no wave marks. Each module's output is its loss."""

import copy

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from wpwbench.config.delineation import ScheduleSettings, VitSettings
from wpwbench.ecg.strips import STRIP_SAMPLES
from wpwbench.networks.segmentation.augmentation import Augmenter
from wpwbench.networks.segmentation.optimising import follow, on_device_of, optimise
from wpwbench.networks.segmentation.vit import Encoder, transformer

HIDDEN_SHARE = 0.75
MOCO_MOMENTUM = 0.99
QUEUE_KEYS = 1024
TEMPERATURE = 0.2


class _Summariser(nn.Module):
    """A whole strip as one unit vector."""

    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder, width = encoder, encoder.embed.out_features
        self.projector = nn.Sequential(
            nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width)
        )

    def forward(self, z_scores: torch.Tensor) -> torch.Tensor:
        return functional.normalize(self.projector(self.encoder(z_scores).mean(dim=1)))


class MaskedAutoencoder(nn.Module):
    """Redraw the hidden patches from the few that the encoder saw."""

    def __init__(self, encoder: Encoder, settings: VitSettings) -> None:
        super().__init__()
        self.encoder = encoder
        self.blank = nn.Parameter(torch.zeros(settings.width))
        self.decoder = transformer(settings, max(settings.depth // 3, 1))
        self.redraw = nn.Linear(settings.width, settings.patch_samples)

    def forward(self, z_scores: torch.Tensor) -> torch.Tensor:
        tokens = self.encoder.tokens(z_scores)
        strips, patches, width = tokens.shape
        ranks = torch.rand(strips, patches).argsort(dim=1).to(tokens.device)
        seen = ranks >= round(HIDDEN_SHARE * patches)
        filled = self.blank.repeat(strips, patches, 1)
        filled[seen] = self.encoder.layers(tokens[seen].view(strips, -1, width)).flatten(0, 1)
        redrawn = self.redraw(self.decoder(filled + self.encoder.positions))
        return functional.mse_loss(redrawn[~seen], self.encoder.patches(z_scores)[~seen])


class MomentumContrast(nn.Module):
    """Tell a strip's other view from a queue of other strips' views."""

    queue: torch.Tensor

    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.query = _Summariser(encoder)
        self.key = copy.deepcopy(self.query).requires_grad_(False)
        self.register_buffer("queue", torch.empty(0, encoder.embed.out_features))

    def forward(self, first_views: torch.Tensor, second_views: torch.Tensor) -> torch.Tensor:
        follow(self.key, self.query, MOCO_MOMENTUM)
        keys = self.key(second_views)
        self.queue = torch.cat([keys, self.queue])[: max(QUEUE_KEYS, len(keys))]
        likeness = self.query(first_views) @ self.queue.T / TEMPERATURE
        return functional.cross_entropy(likeness, torch.arange(len(keys), device=keys.device))


class TextAlignment(nn.Module):
    """Match each strip with its record's report, given as TF-IDF weights, and the reverse."""

    def __init__(self, encoder: Encoder, terms: int) -> None:
        super().__init__()
        self.summarise = _Summariser(encoder)
        self.read = nn.Linear(terms, encoder.embed.out_features)

    def forward(self, z_scores: torch.Tensor, reports: torch.Tensor) -> torch.Tensor:
        texts = functional.normalize(self.read(reports))
        likeness = self.summarise(z_scores) @ texts.T / TEMPERATURE
        # Many reports read the same, and those are all right answers.
        same = functional.normalize((reports[:, None] == reports).all(dim=2).float(), p=1)
        both_ways = torch.cat([likeness, likeness.T])
        return functional.cross_entropy(both_ways, same.repeat(2, 1))


def pretrain(
    objective: nn.Module,
    z_scores: np.ndarray,
    reports: np.ndarray | None,
    schedule: ScheduleSettings,
    seed: int,
) -> list[float]:
    """Train one of the objectives above in place. Only text alignment is given `reports`."""
    augment = Augmenter(seed, STRIP_SAMPLES)

    def loss_at(_progress: float) -> torch.Tensor:
        rows = augment.generator.integers(len(z_scores), size=schedule.batch_strips)
        batch = [augment.weak(z_scores[rows])[0]]
        if isinstance(objective, MomentumContrast):
            batch = [augment.strong(view) for view in (*batch, augment.weak(z_scores[rows])[0])]
        elif reports is not None:
            batch.append(reports[rows])
        return objective(*(on_device_of(objective, each) for each in batch))

    return optimise(objective, loss_at, schedule)
