"""Pretraining M7's encoder without labels, by filling in blanked spans of the signal."""

import math
from collections.abc import Callable
from itertools import pairwise

import numpy as np
import torch
from torch import nn

from wpwbench.config.detectors import NetworkSettings
from wpwbench.ecg.canonical import SAMPLES, to_samples
from wpwbench.errors import InputError
from wpwbench.networks.inputs import to_z_scores
from wpwbench.networks.resnet import LEADS, convolution
from wpwbench.networks.training import BATCH_RECORDS, forward, make_network

SPANS, SPAN_MS = 15, 200
WEIGHT_DECAY = 1e-5
DECODER_CHANNELS, DECODER_WIDTHS, DECODER_UPSAMPLING = (64, 64, 32, 16), (3, 5, 5), (4, 4, 2)
OUTPUT_WIDTH = 7


class MaskedAutoencoder(nn.Module):
    def __init__(self, encoder: nn.Module) -> None:
        super().__init__()
        self.encoder, self.decoder = encoder, nn.Sequential()
        stages = zip(pairwise(DECODER_CHANNELS), DECODER_WIDTHS, DECODER_UPSAMPLING, strict=True)
        for (inputs, outputs), width, factor in stages:
            self.decoder.extend(
                [
                    convolution(inputs, outputs, width),
                    nn.BatchNorm2d(outputs),
                    nn.ReLU(inplace=True),
                    nn.Upsample(scale_factor=(1, factor)),
                ]
            )
        self.decoder.append(convolution(DECODER_CHANNELS[-1], LEADS, OUTPUT_WIDTH))

    def forward(self, signals: torch.Tensor) -> torch.Tensor:
        return self.decoder(self.encoder(signals))[:, :, 0, : signals.shape[1]].transpose(1, 2)


def draw_blanks(records: int, generator: np.random.Generator) -> np.ndarray:
    """A mask shaped (records, samples). Spans may overlap."""
    span = to_samples(SPAN_MS)
    starts = generator.integers(SAMPLES - span + 1, size=(records, SPANS, 1))
    blanks = np.zeros((records, SAMPLES), bool)
    np.put_along_axis(blanks, (starts + np.arange(span)).reshape(records, -1), True, axis=1)
    return blanks


def pretrain(
    read_steps: Callable[[np.ndarray], np.ndarray],
    rows: np.ndarray,
    reserved: np.ndarray,
    epochs: int,
    settings: NetworkSettings,
    seed: int,
) -> tuple[nn.Module, list[float]]:
    """The encoder, and after each epoch the squared error on the blanks of the `reserved` rows."""
    torch.manual_seed(seed)
    network = MaskedAutoencoder(make_network(settings).encoder)
    network.to(settings.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser = torch.optim.Adam(
        network.parameters(), settings.learning_rate, weight_decay=WEIGHT_DECAY, fused=True
    )

    def loss(batch: np.ndarray, generator: np.random.Generator) -> torch.Tensor:
        z_scores, blanks = to_z_scores(read_steps(batch)), draw_blanks(len(batch), generator)
        hidden = torch.from_numpy(z_scores[blanks]).to(settings.device)
        z_scores[blanks] = 0
        filled = forward(network, z_scores, settings)[torch.from_numpy(blanks).to(settings.device)]
        return nn.functional.mse_loss(filled, hidden)

    generator, losses = np.random.default_rng(seed), []
    for epoch in range(1, epochs + 1):
        network.train()
        for batch in _batches(generator.permutation(rows)):
            optimiser.zero_grad()
            loss(batch, generator).backward()
            optimiser.step()
        network.eval()
        with torch.no_grad():
            same_blanks = np.random.default_rng([seed, 1])
            losses.append(np.mean([loss(b, same_blanks).item() for b in _batches(reserved)]).item())
        print(f"epoch {epoch}: reserved loss {losses[-1]:.4f}", flush=True)
        if not math.isfinite(losses[-1]):
            raise InputError("pretraining diverged: lower network.learning_rate")
    return network.encoder, losses


def _batches(rows: np.ndarray) -> list[np.ndarray]:
    return np.array_split(rows, math.ceil(len(rows) / BATCH_RECORDS))
