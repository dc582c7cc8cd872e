import re

import numpy as np
import pytest
from scipy import stats

from wpwbench.representations import m4
from wpwbench.representations.batch import TOO_FEW_BEATS, UNUSABLE_LEAD, Batch
from wpwbench.representations.m4.templates import align_beats

pytestmark = pytest.mark.filterwarnings("error")
TIMES_MS = np.arange(-250, 450, 2)


def beat(delta=0.0):
    """A P wave at -180 ms, a linear delta wave of this height, and a QRS that peaks at 1."""
    return np.interp(
        TIMES_MS, [-220, -180, -140, -90, -16, 0, 20], [0, 0.1, 0, 0, delta, 1, 0]
    ) + 0.2 * np.exp(-(((TIMES_MS - 300) / 50) ** 2))


def record(beats, noise=0.0):
    signals = np.random.default_rng(len(beats)).normal(0, noise, (12, 5000))
    anchors = np.full(40, -1, np.int16)
    for index, waveform in enumerate(beats):
        anchors[index] = 200 + 400 * index
        signals[:, 75 + 400 * index :][:, :350] += np.arange(1, 13)[:, None] * waveform
    return signals, anchors


def compute(*records):
    signals, anchors = map(np.array, zip(*records, strict=True))
    return m4.compute(Batch(signals, signals.any(axis=2), anchors))


def named(one_record):
    return dict(zip(m4.FEATURE_NAMES, compute(one_record).values[0], strict=True))


def test_names():
    assert len(set(m4.FEATURE_NAMES)) == len(m4.FEATURE_NAMES) == 5184
    assert all(re.fullmatch(r"\w+", name, re.ASCII) for name in m4.FEATURE_NAMES)


def test_a_known_delta_wave_gives_its_slur_and_timing():
    values = named(record([beat(0.37)] * 5))
    assert values["aVR_median_slur_m80_to_m20_ms"] == pytest.approx(0.005 / 0.05)
    assert values["V6_median_slope_m80_to_m20_ms"] == pytest.approx(0.005)
    assert values["I_median_mean_m80_to_m20_ms"] == pytest.approx(0.005 * 39)
    assert values["I_median_absolute_area_m80_to_m20_ms"] == pytest.approx(0.005 * 39 * 60)
    assert values["II_median_p_peak_to_anchor_ms"] == 180
    # Nineteen samples from -16 to 20 ms, less the apex.
    assert values["II_median_steep_duration_ms"] == 36
    assert values["V1_median_maximum_0_to_40_ms"] == pytest.approx(1)


def test_the_extreme_beat_has_most_area_among_those_that_pass_the_screen():
    values = named(record([beat(), beat(), beat(0.37), beat(), -beat(0.9), beat()]))
    assert values["V2_median_slur_m80_to_m20_ms"] == pytest.approx(0, abs=1e-9)
    assert values["V2_extreme_slur_m80_to_m20_ms"] == pytest.approx(0.1)
    assert values["V2_variability_slurred_beat_share"] == pytest.approx(1 / 5)


def test_alignment_matches_a_search_over_circular_shifts():
    rng = np.random.default_rng(0)
    shifts = [0, 0, 0, 1, -1, 3, -10, 10, 14]
    stacks = np.array([np.roll(beat(0.3), shift) for shift in shifts]) + rng.normal(
        1, 0.02, (2, 9, 350)
    )
    for stack, aligned in zip(stacks, align_beats(stacks)[0], strict=True):
        template = np.median(stack, axis=0)
        for original, result in zip(stack, aligned, strict=True):
            rolled = [np.roll(original, shift) for shift in range(-10, 11)]
            best = max(rolled, key=lambda trace: np.corrcoef(trace, template)[0, 1])
            np.testing.assert_allclose(result, best / abs(best[125]))


def test_zone_and_variability_features_match_scipy():
    beats = np.array([beat(delta) for delta in (0.1, 0.13, 0.2, 0.22, 0.3)])
    values = named(record(beats))
    in_zone = (TIMES_MS >= -120) & (TIMES_MS < -40)
    zone = beats[2, in_zone]
    expected = {
        "median_area_m120_to_m40_ms": 2 * zone.sum(),
        "median_slope_m120_to_m40_ms": stats.linregress(TIMES_MS[in_zone], zone).slope,
        "median_rms_m120_to_m40_ms": np.sqrt(np.mean(zone**2)),
        "median_skewness_m120_to_m40_ms": stats.skew(zone),
        "median_amplitude_at_m50_ms": beats[2, 100],
        "median_gradient_at_m50_ms": 0.2 / 74,
        "variability_amplitude_mad_at_m50_ms": stats.median_abs_deviation(beats[:, 100]),
        "variability_area_mad_m120_to_m40_ms": stats.median_abs_deviation(
            2 * beats[:, in_zone].sum(axis=1)
        ),
    }
    assert {name: values[f"V3_{name}"] for name in expected} == pytest.approx(expected, rel=1e-5)


def test_missing_values_have_causes_and_rows_ignore_their_batch():
    flat_v1 = record([beat(0.2)] * 7, noise=0.05)
    flat_v1[0][6] = 0
    records = [flat_v1, record([beat()] * 2, 0.05), record([]), record([beat()] * 12, 0.05)]
    features = compute(*records)
    assert features.missing == {UNUSABLE_LEAD: 432 + 5184, TOO_FEW_BEATS: 5184}
    assert np.isnan(features.values[0]).tolist() == [n[:3] == "V1_" for n in m4.FEATURE_NAMES]
    for row, alone in zip(features.values, records, strict=True):
        assert row.tobytes() == compute(alone).values.tobytes()
