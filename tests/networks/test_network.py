import numpy as np
import pytest
import torch
from scipy import stats
from torch.nn import functional

from wpwbench.config.detectors import NetworkSettings
from wpwbench.errors import InputError
from wpwbench.networks.inputs import Augmenter, standardise, to_z_scores
from wpwbench.networks.resnet import ResidualNetwork, Stem
from wpwbench.networks.training import focal_loss, make_network


def test_the_network_has_the_published_size():
    assert sum(weight.numel() for weight in ResidualNetwork().parameters()) == 63_521


def test_the_stem_is_a_plain_strided_convolution():
    torch.manual_seed(0)
    stem, signals = Stem(16), torch.randn(2, 5000, 12)
    plain = functional.conv1d(signals.transpose(1, 2), stem.weight[:, :, 0], stride=2, padding=7)
    torch.testing.assert_close(stem(signals)[:, :, 0], plain)


def test_focal_loss_by_hand():
    logits, labels = torch.logit(torch.tensor([0.9, 0.9])), torch.tensor([1.0, 0.0])
    expected = -0.5 * (0.1**2 * np.log(0.9) + 0.9**2 * np.log(0.1)) / 2
    assert focal_loss(logits, labels).item() == pytest.approx(expected, rel=1e-5)


def test_standardising_equals_scipys_z_score_and_spares_a_flat_lead():
    signals = np.random.default_rng(0).normal(3, 5, (2, 12, 5000))
    expected = stats.zscore(signals, axis=2)
    signals[1, 4] = expected[1, 4] = 0
    found = to_z_scores(standardise(signals)).transpose(0, 2, 1)
    np.testing.assert_allclose(found, expected, atol=0.0013)


def test_augmentation_has_the_published_sizes():
    signals = np.zeros((1, 12, 5000))
    signals[:, :, 2500] = 1
    steps, augment = standardise(signals), Augmenter(np.random.default_rng(0))
    batches = np.stack([augment(steps, np.zeros(2, int)) for _ in range(300)])
    live = batches.any(axis=2)
    assert (~live[:, 0]).sum(axis=1).mean() == pytest.approx(0.45 + 0.25, abs=0.1)
    traces = batches.transpose(0, 1, 3, 2)[live]
    shifts, gains = traces.argmax(axis=1) - 2500, traces.max(axis=1) / np.sqrt(4999)
    assert (shifts.min(), shifts.max()) == pytest.approx((-400, 400), abs=15)
    assert (gains.min(), gains.max()) == pytest.approx((0.7, 1.3), abs=0.02)
    quiet = traces[:, :2000]
    assert np.diff(quiet).std() / np.sqrt(2) == pytest.approx(0.03, rel=0.02)
    assert np.sqrt(2 * (quiet.var() - 0.03**2)) == pytest.approx(0.08, rel=0.1)


@pytest.mark.skipif(torch.cuda.is_available(), reason="needs a machine with no GPU")
def test_an_absent_gpu_is_named():
    with pytest.raises(InputError, match="`device` is 'cuda'"):
        make_network(NetworkSettings(device="cuda"))
