import re

import numpy as np
import pytest
import pywt
from scipy import signal, stats

from wpwbench.representations import m3
from wpwbench.representations.batch import Batch

pytestmark = pytest.mark.filterwarnings("error")
BANDS = ("A6", "D6", "D5", "D4", "D3")


@pytest.fixture(scope="module")
def signals():
    """Three records of noisy, lopsided beats."""
    rng = np.random.default_rng(3)
    phase = (np.arange(5000) + rng.integers(400, size=(3, 12, 1))) % 410
    beats = np.exp(-(((phase - 100) / 7) ** 2)) + 0.3 * np.exp(-(((phase - 230) / 30) ** 2))
    noisy = beats * rng.uniform(0.3, 2, (3, 12, 1)) + rng.normal(0, 0.05, beats.shape)
    band_pass = signal.butter(4, (0.5, 40), "bandpass", fs=500, output="sos")
    return signal.sosfiltfilt(band_pass, noisy)


def compute(signals):
    return m3.compute(Batch(signals, signals.any(axis=2), np.empty(0)))


def mobility(values):
    return np.diff(values).std() / values.std()


def band_reference(bands):
    total_energy = sum(np.sum(c**2) for c in bands.values())
    for band, c in bands.items():
        squares = c**2
        # The Gini index is twice the area between the Lorenz curve and the diagonal.
        lorenz = np.cumsum([0, *np.sort(squares)]) / squares.sum()
        statistics = {
            "peak_size": abs(c).max(),
            "size_percentile_95": np.percentile(abs(c), 95),
            "size_percentile_99": np.percentile(abs(c), 99),
            "crest_factor": abs(c).max() / np.sqrt(squares.mean()),
            "sd": c.std(),
            "mad": stats.median_abs_deviation(c),
            "skewness": stats.skew(c),
            "kurtosis": stats.kurtosis(c),
            "gini_of_squares": 1 - 2 * np.trapezoid(lorenz, dx=1 / len(c)),
            "share_beyond_3_sd": np.mean(abs(stats.zscore(c)) > 3),
            "hjorth_mobility": mobility(c),
            "hjorth_complexity": mobility(np.diff(c)) / mobility(c),
            "first_half_energy_share": squares[: len(c) // 2].sum() / squares.sum(),
            "energy": squares.sum(),
            "log_energy": np.log10(squares.sum()),
            "relative_energy": squares.sum() / total_energy,
        }
        yield from ((f"{band}_{name}", value) for name, value in statistics.items())


def stationary_reference(bands):
    yield from band_reference(bands)
    yield "band_entropy", stats.entropy([np.sum(c**2) for c in bands.values()], base=2)
    for pair in ("A6_D6", "D6_D5", "D5_D4", "D4_D3", "D6_D4"):
        yield f"{pair}_correlation", np.corrcoef(bands[pair[:2]], bands[pair[3:]])[0, 1]


def qrs_reference(bands):
    m = abs(bands["D3"]) + abs(bands["D4"])
    e = np.convolve(np.pad(m, (10, 9), "symmetric"), np.ones(20) / 20, "valid")
    u = e * np.maximum(np.diff(e, prepend=e[0]), 0)
    for band in ("A6", "D6", "D5"):
        c = bands[band]
        for name, v in (("qrs", e), ("onset", u)):
            power = np.average(c**2, weights=v)
            yield f"{band}_{name}_power", power
            yield f"{band}_{name}_power_over_mean_power", power / np.mean(c**2)
            yield f"{band}_{name}_power_over_activity_power", power / np.average(m**2, weights=v)
        yield f"{band}_qrs_peak_size", abs(c[e >= np.percentile(e, 90)]).max()
        yield f"{band}_onset_signed_value", np.average(c, weights=u)
        yield f"{band}_onset_sign_consistency", abs(u @ c) / (u @ abs(c))


def packet_reference(extended):
    tree = pywt.WaveletPacket(extended, "db4", "periodization", maxlevel=6)
    nodes = np.array([node.data for node in tree.get_level(6, "freq")[:13]])
    for index, c in enumerate(nodes):
        yield f"node_{index}_energy", c @ c
        yield f"node_{index}_relative_energy", c @ c / np.sum(nodes**2)
        yield f"node_{index}_peak_size", abs(c).max()
        yield f"node_{index}_crest_factor", abs(c).max() / np.sqrt(np.mean(c**2))


def lead_reference(trace):
    extended = np.pad(trace, (0, 120), "reflect")
    decimated = pywt.wavedec(extended, "db4", "periodization", 6)
    families = [
        ("dwt_db4", band_reference(dict(zip(BANDS, decimated, strict=False)))),
        ("packet_db4", packet_reference(extended)),
    ]
    for wavelet in ("db4", "sym4", "coif3"):
        transform = pywt.swt(extended, wavelet, level=6, norm=True, trim_approx=True)
        bands = dict(zip(BANDS, transform, strict=False))
        families.append((f"swt_{wavelet}", stationary_reference(bands)))
        if wavelet == "db4":
            families.append(("swt_db4", qrs_reference(bands)))
    return {f"{prefix}_{name}": value for prefix, family in families for name, value in family}


def test_there_are_5004_distinct_plain_names():
    assert len(set(m3.FEATURE_NAMES)) == len(m3.FEATURE_NAMES) == 5004
    assert all(re.fullmatch(r"\w+", name, re.ASCII) for name in m3.FEATURE_NAMES)


def test_only_plain_energies_and_entropies_end_in_those_words():
    plain = [name for name in m3.FEATURE_NAMES if re.search("_(energy|entropy)$", name)]
    # Three for each of 20 bands, one for each SWT, and two for each of 13 packets.
    assert len(plain) == 12 * (3 * 20 + 3 + 2 * 13)
    assert not [name for name in plain if re.search("qrs|onset|half", name)]


@pytest.mark.parametrize(("index", "lead"), [(0, "I"), (4, "aVL"), (11, "V6")])
def test_every_feature_equals_its_double_precision_reference(signals, index, lead):
    row = dict(zip(m3.FEATURE_NAMES, compute(signals).values[1], strict=True))
    actual = {name: value for name, value in row.items() if name.startswith(f"{lead}_")}
    expected = lead_reference(signals[1, index])
    expected = {f"{lead}_{name}": value for name, value in expected.items()}
    assert actual == pytest.approx(expected, rel=1e-4, abs=1e-6)
