"""M7's residual network.

Convolutions are two-dimensional with height 1, because only those have torch's channels-last
kernels, which train this network nearly twice as fast on a CPU.
"""

import torch
from torch import nn
from torch.nn import functional

LEADS = 12
STEM_WIDTH = 15
BLOCK_WIDTH = 7


def convolution(inputs: int, outputs: int, width: int, stride: int = 1) -> nn.Conv2d:
    return nn.Conv2d(inputs, outputs, (1, width), (1, stride), (0, width // 2), bias=False)


class Stem(nn.Module):
    """A convolution of width 15 and stride 2 over (records, samples, leads).

    It is evaluated at stride 1 over pairs of samples, as 24 channels: the same sums, in half the
    time.
    """

    def __init__(self, outputs: int) -> None:
        super().__init__()
        self.weight = convolution(LEADS, outputs, STEM_WIDTH).weight

    def forward(self, signals: torch.Tensor) -> torch.Tensor:
        pairs = signals.reshape(len(signals), 1, -1, 2 * LEADS).permute(0, 3, 1, 2)
        taps = functional.pad(self.weight, (1, 2)).permute(0, 2, 3, 1)
        paired_taps = taps.reshape(len(taps), 1, -1, 2 * LEADS).permute(0, 3, 1, 2)
        return functional.conv2d(pairs, paired_taps, padding=(0, paired_taps.shape[3] // 2))


class ResidualBlock(nn.Module):
    def __init__(self, inputs: int, outputs: int, stride: int) -> None:
        super().__init__()
        self.branch = nn.Sequential(
            convolution(inputs, outputs, BLOCK_WIDTH, stride),
            nn.BatchNorm2d(outputs),
            nn.ReLU(inplace=True),
            convolution(outputs, outputs, BLOCK_WIDTH),
            nn.BatchNorm2d(outputs),
        )
        self.shortcut: nn.Module = nn.Identity()
        if inputs != outputs or stride != 1:
            self.shortcut = nn.Sequential(
                convolution(inputs, outputs, 1, stride), nn.BatchNorm2d(outputs)
            )

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        return self.branch(features).add_(self.shortcut(features)).relu_()


class ResidualNetwork(nn.Module):
    """Standardised signals shaped (records, samples, 12) to one logit a record."""

    def __init__(self) -> None:
        super().__init__()
        self.encoder = nn.Sequential(
            Stem(16),
            nn.BatchNorm2d(16),
            # Pooling and ReLU commute, and this order rectifies a quarter of the values.
            nn.MaxPool2d((1, 4)),
            nn.ReLU(inplace=True),
            ResidualBlock(16, 16, stride=1),
            ResidualBlock(16, 32, stride=2),
            ResidualBlock(32, 64, stride=2),
        )
        self.head = nn.Sequential(
            nn.AdaptiveMaxPool2d(1), nn.Flatten(), nn.Dropout(0.3), nn.Linear(64, 1)
        )

    def forward(self, signals: torch.Tensor) -> torch.Tensor:
        return self.head(self.encoder(signals)).squeeze(1)
