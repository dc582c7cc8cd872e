"""The published delineator: a ViT encoder and a two-layer convolutional decoder."""

import torch
from torch import nn

from wpwbench.config.delineation import VitSettings
from wpwbench.ecg.strips import CLASSES, STRIP_SAMPLES

DECODER_DROPOUT = 0.1


def transformer(settings: VitSettings, depth: int) -> nn.Sequential:
    width = settings.width
    layers = (
        nn.TransformerEncoderLayer(
            width, settings.heads, 4 * width, 0.0, "gelu", batch_first=True, norm_first=True
        )
        for _ in range(depth)
    )
    return nn.Sequential(*layers, nn.LayerNorm(width))


class Encoder(nn.Module):
    positions: torch.Tensor

    def __init__(self, settings: VitSettings) -> None:
        super().__init__()
        self.patch_samples = settings.patch_samples
        self.embed = nn.Linear(settings.patch_samples, settings.width)
        self.layers = transformer(settings, settings.depth)
        patches = STRIP_SAMPLES // settings.patch_samples
        rates = float(patches) ** -torch.linspace(0, 1, settings.width // 2)
        angles = torch.outer(torch.arange(patches), rates)
        self.register_buffer("positions", torch.cat([angles.sin(), angles.cos()], 1), False)

    def patches(self, z_scores: torch.Tensor) -> torch.Tensor:
        return z_scores.unflatten(1, (-1, self.patch_samples))

    def tokens(self, z_scores: torch.Tensor) -> torch.Tensor:
        return self.embed(self.patches(z_scores)) + self.positions

    def forward(self, z_scores: torch.Tensor) -> torch.Tensor:
        """From (strips, samples) to (strips, patches, width)."""
        return self.layers(self.tokens(z_scores))


class Vit(nn.Module):
    training_samples = STRIP_SAMPLES

    def __init__(self, settings: VitSettings) -> None:
        super().__init__()
        self.encoder = Encoder(settings)
        width = settings.decoder_width
        self.decoder = nn.Sequential(
            *(
                layer
                for inputs in (settings.width, width)
                for layer in (nn.Conv1d(inputs, width, 3, padding=1), nn.GELU())
            ),
            nn.Dropout(DECODER_DROPOUT),
        )
        # One output a sample: interpolating between patches would blur every boundary.
        self.head = nn.Linear(width, settings.patch_samples * CLASSES)

    def forward(self, z_scores: torch.Tensor) -> torch.Tensor:
        """From (strips, samples) to logits shaped (strips, samples, classes)."""
        decoded = self.decoder(self.encoder(z_scores).transpose(1, 2))
        return self.head(decoded.transpose(1, 2)).reshape(*z_scores.shape, CLASSES)
