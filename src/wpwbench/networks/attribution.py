"""Grad-CAM: when in a record the network finds its evidence."""

import numpy as np
import torch

from wpwbench.networks.resnet import ResidualNetwork

# The stem's stride and pooling, and two blocks of stride 2.
SAMPLES_PER_STEP = 32
# The pooling window's centre; padded convolutions move nothing.
FIRST_STEP_SAMPLE = 3


def grad_cam(network: ResidualNetwork, z_scores: np.ndarray) -> np.ndarray:
    """Heat shaped (records, samples), of signals shaped (records, samples, leads)."""
    network.eval()
    signals = torch.from_numpy(z_scores).to(next(network.parameters()).device)
    with torch.no_grad():
        activations = network.encoder(signals)
    (gradients,) = torch.autograd.grad(
        network.head(activations.requires_grad_()).sum(), activations
    )
    heat = (gradients.mean(dim=3, keepdim=True) * activations).sum(dim=(1, 2)).relu().detach().cpu()
    centres = FIRST_STEP_SAMPLE + SAMPLES_PER_STEP * np.arange(heat.shape[1])
    return np.stack([np.interp(np.arange(signals.shape[1]), centres, row) for row in heat.numpy()])
