"""A small 1-D U-Net, for rows of any length."""

from itertools import pairwise

import torch
from torch import nn
from torch.nn import functional

from wpwbench.ecg.strips import CLASSES

WIDTHS = (24, 32, 48, 64, 64)
# The first level takes four samples a step, and gives four back: most of the cost lies there.
STEM_STRIDE = 4
STRIDE = STEM_STRIDE * 2 ** (len(WIDTHS) - 1)
CONTEXT_DILATIONS = (2, 4)


def _convolve(
    inputs: int, outputs: int, width: int = 5, stride: int = 1, dilation: int = 1
) -> nn.Sequential:
    # Two-dimensional with one row, because only those run channels-last, which is faster.
    padding = (0, dilation * (width - 1) // 2)
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, (1, width), (1, stride), padding, (1, dilation), bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


class UNet(nn.Module):
    # Shorter than a strip, so that a window fits inside the span that LUDB marks.
    training_samples = 20 * STRIDE

    def __init__(self) -> None:
        super().__init__()
        top, bottom = WIDTHS[0], WIDTHS[-1]
        self.down = nn.ModuleList(
            [nn.Sequential(_convolve(1, top, 17, STEM_STRIDE), _convolve(top, top))]
            + [
                nn.Sequential(_convolve(upper, lower, stride=2), _convolve(lower, lower))
                for upper, lower in pairwise(WIDTHS)
            ]
        )
        # Whether a bump is a P wave shows in the neighbouring beats.
        self.context = nn.ModuleList(
            _convolve(bottom, bottom, dilation=dilation) for dilation in CONTEXT_DILATIONS
        )
        self.narrow = nn.ModuleList(
            nn.Conv2d(lower, 2 * upper, 1) for lower, upper in pairwise(WIDTHS[::-1])
        )
        self.up = nn.ModuleList(_convolve(width, width) for width in WIDTHS[-2::-1])
        self.head = nn.Sequential(_convolve(top, top), nn.Conv2d(top, STEM_STRIDE * CLASSES, 1))
        self.to(memory_format=torch.channels_last)

    def forward(self, z_scores: torch.Tensor) -> torch.Tensor:
        """From (strips, samples) to logits shaped (strips, samples, classes)."""
        samples = z_scores.shape[1]
        features = functional.pad(z_scores, (0, -samples % STRIDE))[:, None, None]
        skips = []
        for level in self.down:
            skips.append(features := level(features))
        for level in self.context:
            features = features + level(features)
        for narrow, level, skip in zip(self.narrow, self.up, skips[-2::-1], strict=True):
            features = level(skip + _unfold(narrow(features), 2))
        return _unfold(self.head(features), STEM_STRIDE)[:, :, 0, :samples].transpose(1, 2)


def _unfold(features: torch.Tensor, factor: int) -> torch.Tensor:
    """Trade channels for time steps. Channels-last, that moves no memory."""
    strips, channels, _, steps = features.shape
    by_step = features.permute(0, 2, 3, 1).reshape(strips, 1, steps * factor, channels // factor)
    return by_step.permute(0, 3, 1, 2)
