import re
from math import factorial

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from scipy import signal, stats

from wpwbench.representations import m2
from wpwbench.representations.batch import Batch

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(scope="module")
def signals():
    """Three records of noisy beats, 820 ms apart."""
    rng = np.random.default_rng(2)
    spikes = (np.arange(5000) + rng.integers(400, size=(3, 12, 1))) % 410 == 0
    beats = signal.lfilter([1], [1, -0.9], spikes * rng.choice([-2, 1], (3, 12, 1)))
    band_pass = signal.butter(4, (0.5, 40), "bandpass", fs=500, output="sos")
    return signal.sosfiltfilt(band_pass, beats + rng.normal(0, 0.05, beats.shape)) + 0.02


def compute(signals):
    return m2.compute(Batch(signals, signals.any(axis=2), np.empty(0)))


def measure(trace):
    """The features of one trace, by name without the lead."""
    signals = np.zeros((1, 12, 5000))
    signals[0, 7] = trace
    row = zip(m2.FEATURE_NAMES, compute(signals).values[0], strict=True)
    return {name.removeprefix("V2_"): value for name, value in row if name.startswith("V2_")}


def spectrum_reference(x):
    hz, density = signal.welch(x, 500, nperseg=1024)

    def power(low, high):
        return density[(hz >= low) & (hz < high)].sum() * hz[1]

    def label(low, high):
        return f"{low:g}_to_{high:g}_hz".replace(".", "p")

    broad = [(0.5, 3), (3, 8), (8, 15), (15, 25), (25, 40), (15, 40)]
    narrow = [(max(low, 0.5), low + 2.5) for low in np.arange(0, 40, 2.5)]
    for band in [(0.5, 40), *broad]:
        yield f"power_{label(*band)}_mv2", power(*band)
    for band in broad + narrow:
        yield f"relative_power_{label(*band)}", power(*band) / power(0.5, 40)
    yield "relative_power_0p5_to_40_hz", power(0.5, 40) / power(0, np.inf)
    for upper, lower in [(1, 0), (2, 1), (5, 0), (5, 1), (4, 2)]:
        name = f"power_{label(*broad[upper])}_over_{label(*broad[lower])}"
        yield name, power(*broad[upper]) / power(*broad[lower])
    for band in [(0.5, 40), (15, 40)]:
        yield f"log_power_{label(*band)}", np.log10(power(*band))

    inside = (hz >= 0.5) & (hz < 40)
    f, p = hz[inside], density[inside]
    yield "spectral_centroid_hz", np.average(f, weights=p)
    yield "spectral_spread_hz", np.sqrt(np.cov(f, aweights=p, ddof=0))
    yield "spectral_entropy_bits", stats.entropy(p, base=2)
    yield "spectral_flatness", stats.gmean(p) / p.mean()
    yield "spectral_peak_hz", f[p.argmax()]
    yield "spectral_peak_over_mean", p.max() / p.mean()
    for percent in (25, 50, 75, 90, 95):
        roll_off_hz = np.percentile(f, percent, weights=p, method="inverted_cdf")
        yield f"spectral_roll_off_{percent}_percent_hz", float(roll_off_hz)
    early, late = (signal.welch(half, nperseg=1024)[1][inside] for half in (x[:2560], x[2048:]))
    yield "spectral_centroid_change_hz", np.average(f, weights=late) - np.average(f, weights=early)
    yield "spectral_distance_between_halves", abs(late / late.sum() - early / early.sum()).sum() / 2


def distribution_reference(x):
    z, rms, peak = stats.zscore(x), np.sqrt(np.mean(x**2)), abs(x).max()
    at = {percent: np.percentile(x, percent) for percent in (1, 5, 10, 25, 50, 75, 90, 95, 99)}
    yield from ((f"percentile_{percent}_mv", value) for percent, value in at.items())
    for sds in (1, 2, 3):
        yield f"share_beyond_{sds}_sd", np.mean(abs(z) > sds)
        yield f"crossings_of_{sds}_sd", np.diff(abs(z) > sds).sum()
    yield from {
        "mean_mv": x.mean(),
        "sd_mv": x.std(),
        "skewness": stats.skew(x),
        "kurtosis": stats.kurtosis(x),
        "standardised_moment_5": stats.moment(z, 5),
        "standardised_moment_6": stats.moment(z, 6),
        "rms_mv": rms,
        "mean_size_mv": abs(x).mean(),
        "mad_mv": stats.median_abs_deviation(x),
        "iqr_mv": stats.iqr(x),
        "minimum_mv": x.min(),
        "maximum_mv": x.max(),
        "range_mv": np.ptp(x),
        "peak_size_mv": peak,
        "span_1_to_99_over_iqr": stats.iqr(x, rng=(1, 99)) / stats.iqr(x),
        "span_5_to_95_over_iqr": stats.iqr(x, rng=(5, 95)) / stats.iqr(x),
        "span_50_to_99_over_1_to_50": (at[99] - at[50]) / (at[50] - at[1]),
        "crest_factor": peak / rms,
        "shape_factor": rms / abs(x).mean(),
        "impulse_factor": peak / abs(x).mean(),
        "median_crossings": np.diff(x > at[50]).sum(),
        "mean_slope_size_mv_per_s": abs(np.diff(x)).mean() / 0.002,
        "peak_slope_size_mv_per_s": abs(np.diff(x)).max() / 0.002,
        "mean_teager_kaiser_energy_mv2": np.mean(x[1:-1] ** 2 - x[:-2] * x[2:]),
    }.items()


def dynamics_reference(x):
    def mobility(values):
        return np.diff(values).std() / values.std()

    steps = np.diff(x)
    yield "hjorth_activity_mv2", x.var()
    for prefix, values in (("", x), ("slope_", steps)):
        yield f"{prefix}hjorth_mobility", mobility(values)
        yield f"{prefix}hjorth_complexity", mobility(np.diff(values)) / mobility(values)
    yield "rectified_hjorth_mobility", mobility(abs(x))
    for lag in (2, 4, 8):
        change = x[lag:] - x[:-lag]
        rise, fall = np.sum(change[change > 0] ** 2), np.sum(change[change < 0] ** 2)
        yield f"increment_skewness_{2 * lag}_ms", stats.skew(change)
        yield f"rise_minus_fall_energy_{2 * lag}_ms", (rise - fall) / (rise + fall)
    yield "rise_over_fall_slope", -steps[steps > 0].mean() / steps[steps < 0].mean()
    yield "share_rising", np.mean(steps > 0)
    for order, delay in ((3, 2), (3, 4), (3, 8), (4, 4)):
        orderings = sliding_window_view(x, (order - 1) * delay + 1)[:, ::delay].argsort()
        counts = np.unique(orderings, axis=0, return_counts=True)[1]
        entropy = stats.entropy(counts, base=factorial(order))
        yield f"permutation_entropy_order_{order}_delay_{delay}", entropy


def autocorrelation_reference(x):
    r = np.correlate(stats.zscore(x), stats.zscore(x), "full")[4999:] / 5000
    lag = 137 + r[137:1001].argmax()
    low_lags = np.flatnonzero(r <= r[lag] / 2)
    width = low_lags[low_lags > lag][0] - low_lags[low_lags < lag][-1] - 1
    for lag_ms in (10, 20, 50, 100, 200, 300):
        yield f"autocorrelation_at_{lag_ms}_ms", r[lag_ms // 2]
    yield "autocorrelation_first_zero_ms", 2 * np.flatnonzero(r <= 0)[0]
    yield "autocorrelation_peak", r[lag]
    yield "autocorrelation_peak_lag_ms", 2 * lag
    yield "autocorrelation_peak_rate_bpm", 60 * 500 / lag
    yield "autocorrelation_peak_width_ms", 2 * width
    second_peak = r[int(1.5 * lag) : int(2.5 * lag) + 1].max()
    yield "autocorrelation_second_over_first_peak", second_peak / r[lag]
    yield "autocorrelation_trend_per_s", stats.linregress(np.arange(25, 251) / 500, r[25:251]).slope
    yield "autocorrelation_mean_size", abs(r[25:251]).mean()


def test_there_are_1452_distinct_plain_names():
    assert len(set(m2.FEATURE_NAMES)) == len(m2.FEATURE_NAMES) == 1452
    assert all(re.fullmatch(r"\w+", name, re.ASCII) for name in m2.FEATURE_NAMES)


@pytest.mark.parametrize("lead", range(4))
def test_every_feature_equals_its_double_precision_reference(signals, lead):
    trace = signals[0, lead]
    expected = dict(spectrum_reference(trace)) | dict(distribution_reference(trace))
    expected |= dict(dynamics_reference(trace)) | dict(autocorrelation_reference(trace))
    assert measure(trace) == pytest.approx(expected, rel=1e-4, abs=1e-6)


def test_a_tone_has_its_textbook_values():
    values = measure(2 * np.sin(2 * np.pi * 5 * np.arange(5000) / 500 + 0.1))
    assert values["power_3_to_8_hz_mv2"] == pytest.approx(2, rel=1e-3)
    assert values["spectral_centroid_hz"] == pytest.approx(5, rel=1e-3)
    assert values["crest_factor"] == pytest.approx(np.sqrt(2), rel=1e-3)
    assert values["hjorth_complexity"] == pytest.approx(1, rel=1e-3)
    assert values["autocorrelation_peak_lag_ms"] == 400


def test_a_lone_bump_has_no_beat_peak_to_measure():
    values = measure(np.exp(-(((np.arange(5000) - 2500) / 5) ** 2)))
    assert values["autocorrelation_peak"] < 0
    assert np.isnan(values["autocorrelation_peak_width_ms"])
    assert np.isnan(values["autocorrelation_second_over_first_peak"])
