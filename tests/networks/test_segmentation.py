import numpy as np
import pytest
import torch

from wpwbench.config.delineation import ScheduleSettings, VitSettings
from wpwbench.ecg.strips import UNMARKED, Wave
from wpwbench.networks.segmentation import pretraining
from wpwbench.networks.segmentation.augmentation import Augmenter
from wpwbench.networks.segmentation.fine_tuning import MarkedPool, fine_tune, masked_loss
from wpwbench.networks.segmentation.unet import UNet
from wpwbench.networks.segmentation.vit import Encoder, Vit

SMALL = VitSettings(width=32, depth=1, heads=2, patch_samples=25, decoder_width=32)
SCHEDULE = ScheduleSettings(steps=40, batch_strips=8, learning_rate=0.01)
DEVICES = ["cpu", *["cuda"] * torch.cuda.is_available()]


@pytest.fixture(autouse=True)
def _repeatable():
    torch.manual_seed(0)
    torch.set_num_threads(1)


@pytest.fixture(scope="module")
def pulses():
    """Trains of square pulses, each strip with its own period, marked as QRS."""
    classes = Wave.QRS * (np.arange(2500) % np.arange(100, 260, 10)[:, None] < 30)
    return MarkedPool(1.5 * classes.astype(np.float32), classes, np.full(16, 1 / 16))


def test_unmarked_samples_give_no_loss_and_no_gradient():
    logits = torch.randn(2, 6, 4, requires_grad=True)
    classes = torch.tensor([[0, 1, 2, UNMARKED, UNMARKED, 3], [UNMARKED] * 6])
    loss = masked_loss(logits, classes)
    loss.backward()
    expected = -logits[0, [0, 1, 2, 5]].log_softmax(dim=1).diagonal().mean()
    assert loss.item() == pytest.approx(expected.item())
    assert ((logits.grad == 0).all(dim=2) == (classes == UNMARKED)).all()


def test_classes_move_with_their_samples(pulses):
    z_scores, classes = Augmenter(0, 2500).weak(pulses.z_scores, pulses.classes)
    assert ((z_scores > 1.5) == (classes == Wave.QRS)).all()
    assert 0 < (classes == UNMARKED).mean() < 0.2
    assert (z_scores != pulses.z_scores).any(axis=1).all()


def test_the_published_encoder_is_vit_tiny():
    tiny = VitSettings(width=192, depth=12, heads=3, patch_samples=25, decoder_width=128)
    assert sum(each.numel() for each in Encoder(tiny).parameters()) == pytest.approx(5.34e6, 0.01)


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("teacher", [False, True])
@pytest.mark.parametrize("make", [UNet, lambda: Vit(SMALL)], ids=["unet", "vit"])
def test_fine_tuning_finds_the_pulses(pulses, make, teacher, device):
    network = make().to(device)
    fine_tune(network, pulses, pulses.z_scores if teacher else None, SCHEDULE, seed=0)
    found = network.eval()(torch.from_numpy(pulses.z_scores).to(device)).argmax(dim=2).cpu()
    assert (found.numpy() == pulses.classes).mean() > 0.95


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("kind", ["mae", "moco", "text"])
def test_pretraining_beats_guessing(pulses, kind, device):
    encoder, reports = Encoder(SMALL), None
    if kind == "mae":
        objective, guessing = (
            pretraining.MaskedAutoencoder(encoder, SMALL),
            (pulses.z_scores**2).mean(),
        )
    elif kind == "moco":
        objective, guessing = pretraining.MomentumContrast(encoder), np.log(8 * 38)
    else:
        objective, guessing = pretraining.TextAlignment(encoder, 2), np.log(8)
        reports = np.eye(2, dtype=np.float32).repeat(8, axis=0)
    before = encoder.embed.weight.detach().clone()
    losses = pretraining.pretrain(objective.to(device), pulses.z_scores, reports, SCHEDULE, seed=0)
    assert losses[-1] < 0.97 * guessing
    assert not torch.equal(before, encoder.embed.weight.cpu())
