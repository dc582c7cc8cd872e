import numpy as np
import pytest
import torch

from wpwbench.config.detectors import NetworkSettings
from wpwbench.networks.attribution import grad_cam
from wpwbench.networks.inputs import standardise
from wpwbench.networks.masking import draw_blanks, pretrain
from wpwbench.networks.training import PretrainedEncoder, Trainer, make_network

DEVICES = ["cpu", *(["cuda"] if torch.cuda.is_available() else [])]


@pytest.fixture(scope="module")
def steps():
    """Slow waves, whose blanked spans follow from what is around them."""
    phases = np.random.default_rng(0).uniform(0, 2 * np.pi, (10, 1, 1))
    return standardise(np.sin(np.linspace(0, 20, 5000) + phases) * np.ones((12, 1)))


def test_blanks_are_fifteen_spans_of_200_ms():
    blanks = draw_blanks(400, np.random.default_rng(0))
    assert blanks.mean() == pytest.approx(1 - (1 - 100 / 4901) ** 15, abs=0.01)
    edges = np.flatnonzero(np.diff(blanks[0], prepend=False, append=False))
    assert (edges[1::2] - edges[::2]).min() == 100


@pytest.mark.parametrize("device", DEVICES)
def test_pretraining_learns_to_fill_the_blanks_of_records_that_it_did_not_see(steps, device):
    settings = NetworkSettings(device=device, learning_rate=0.01)
    _, losses = pretrain(steps.__getitem__, np.arange(8), np.arange(8, 10), 40, settings, seed=0)
    assert losses[-1] < 0.5 < losses[0]


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("frozen", [True, False])
def test_only_a_frozen_encoder_keeps_its_weights_and_statistics(steps, frozen, device):
    settings = NetworkSettings(device=device)
    weights = make_network(settings).encoder.state_dict()
    encoder = PretrainedEncoder(weights, frozen)
    trainer = Trainer(steps, np.arange(5), np.arange(5, 10), settings, 1, encoder)
    head = trainer.network.head[-1].weight.clone()
    trainer.step()
    after = trainer.network.encoder.state_dict()
    assert {torch.equal(after[name], weights[name]) for name in weights} == {frozen}
    assert not torch.equal(head, trainer.network.head[-1].weight)


@pytest.mark.parametrize("device", DEVICES)
def test_grad_cam_points_at_the_only_event_in_a_record(device):
    torch.manual_seed(0)
    network = make_network(NetworkSettings(device=device))
    with torch.no_grad():
        for weights in network.parameters():
            weights.abs_()
    z_scores = np.zeros((2, 5000, 12), np.float32)
    z_scores[0, 990:1010] = z_scores[1, 3990:4010] = 1
    assert grad_cam(network, z_scores).argmax(axis=1) == pytest.approx([1000, 4000], abs=32)
