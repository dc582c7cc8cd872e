"""The analyses' own statistics and signal measures, against published and hand-made cases."""

import numpy as np
import pandas as pd
import pytest

import wpwbench
from wpwbench.analyses.batch_effect import describe_recording
from wpwbench.analyses.beat_descriptors import describe_beats
from wpwbench.analyses.beat_matching import find_pairs
from wpwbench.analyses.claims import Claim
from wpwbench.analyses.duplicates import published_similarity
from wpwbench.analyses.errors import compare_medians, compare_shares
from wpwbench.analyses.pretraining import lead_in_sds
from wpwbench.analyses.shap import FAMILIES, family_of
from wpwbench.analyses.verdict import judge
from wpwbench.metrics.ranking import Estimate
from wpwbench.representations.extraction import representation_module

TIME_MS = np.arange(5000) * 2.0


def beats(*corners, period_ms=800):
    """Twelve equal leads that join the corners, each a time in the period and a size in mV."""
    return np.tile(np.interp(TIME_MS % period_ms, *zip(*corners, strict=True)), (12, 1))


def test_fishers_test_gives_the_published_p_for_qrs_altering_diagnoses():
    found = compare_shares(np.repeat([True, False] * 2, [5, 9, 2, 41]), np.arange(57) < 14)
    assert found["p"] == pytest.approx(0.0073, abs=5e-5)
    assert (found["in_errors"], found["in_successes"]) == pytest.approx((5 / 14, 2 / 43))


def test_mann_whitney_by_hand_and_with_no_misses():
    cases = pd.DataFrame({"detected": [0, 0, 0, 1, 1, 1, 1], "width": [1, 2, 3, 7, 8, 9, np.nan]})
    found = compare_medians(cases, "width")
    # Two of the 20 ways to choose three ranks are as extreme.
    assert (found["in_errors"], found["in_successes"], found["p"]) == pytest.approx((2, 8, 0.1))
    assert "p" not in compare_medians(cases.assign(detected=1), "width")


def test_the_lead_in_seed_sds_by_hand():
    assert lead_in_sds(np.array([5.0, 6, 7]), np.array([1.0, 2, 3])) == pytest.approx(4)


def test_descriptors_of_a_triangular_beat():
    found = describe_beats(beats((360, 0), (400, 2), (440, 0)))
    assert found["heart_rate_bpm"] == 75
    assert found["r_amplitude_mv"] == pytest.approx(2)
    assert found["qrs_proxy_ms"] == 80
    assert found["scaled_slope_per_ms"] == pytest.approx(1 / 40)
    assert found["slow_phase_ms"] <= 2
    assert found["onset_area_mv_ms"] == pytest.approx(0, abs=1e-9)
    slurred = describe_beats(beats((340, 0), (384, 0.3), (400, 2), (440, 0)))
    assert slurred["slow_phase_ms"] == pytest.approx(24, abs=2)
    assert slurred["onset_area_mv_ms"] > 10


def test_interval_features_measure_from_the_p_peak_to_the_qrs_onset():
    signals_mv = [
        beats((p - 40, 0), (p, 0.2), (p + 40, 0), (360, 0), (400, 2), (440, 0)) for p in (220, 280)
    ]
    for record_mv in signals_mv:
        # The chest leads peak later, so the heart vector never stands still.
        record_mv[6:] = beats((360, 0), (420, 2), (440, 0))[6:]
    found = wpwbench.extract("intervals", signals_mv)
    assert found.shape == (2, 54)
    assert found["II_p_to_onset_ms"].tolist() == pytest.approx([140, 80], abs=14)
    assert found["onset_to_anchor_ms"].tolist() == pytest.approx([55, 55], abs=15)
    assert found["II_p_height_mv"].tolist() == pytest.approx([0.2, 0.2], abs=0.04)
    assert found["qrs_width_ms"].tolist() == pytest.approx([80, 80], abs=20)


def test_a_sinusoids_power_lands_in_its_band():
    measures = describe_recording(np.tile(np.sin(2 * np.pi * 50 * TIME_MS / 1000), (1, 12, 1)))[0]
    assert measures.shape == (33,)
    assert measures[:24].reshape(8, 3).argmax(axis=0).tolist() == [5, 5, 5]
    assert measures[24:27] == pytest.approx(0.5**0.5)


def test_the_published_rule_finds_a_copy_but_not_the_same_heart_at_another_rate():
    shape = (360, 0), (400, 2), (440, 0), (560, 0), (620, 0.4), (680, 0)
    first = beats(*shape)
    signals_mv = np.stack([first, 3 * np.roll(first, 20, axis=1), beats(*shape, period_ms=900)])
    similarity = published_similarity(signals_mv)
    assert similarity[0, 1] > 0.95 > 0.5 > similarity[0, 2]


def test_pairs_are_those_that_a_full_comparison_finds():
    generator = np.random.default_rng(0)
    vectors = generator.normal(size=(600, 12))
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    records = pd.DataFrame({"label": generator.integers(2, size=600)})
    expected = set(zip(*np.nonzero(np.triu(vectors @ vectors.T >= 0.6, 1)), strict=True))
    pairs = find_pairs(vectors, records)
    assert sorted(zip(pairs["first"], pairs["second"], strict=True)) == sorted(expected)
    both = pairs.query("kind == 'positives'")
    assert records["label"][[*both["first"], *both["second"]]].all()
    assert len(find_pairs(vectors, records, start=500)) == sum(b >= 500 for _, b in expected)


@pytest.mark.parametrize(
    ("representation", "published_sizes"),
    [
        ("m1", {"upstroke": 36, "upstroke shape": 45, "QRS spectrum": 15, "ST-T": 21}),
        ("m2", {"spectrum": 600, "distribution": 468, "Hjorth": 72, "time asymmetry": 96}),
        ("m4", {"between beats": 696, "onset slur": 72, "waveform samples": 3120}),
        ("m5", {"loop points": 1008, "integrals": 60, "lead pairs": 264, "between beats": 19}),
    ],
)
def test_families_have_the_published_numbers_of_features(representation, published_sizes):
    names = representation_module(representation).FEATURE_NAMES
    sizes = pd.Series([family_of(representation, name) for name in names]).value_counts()
    assert set(sizes.index) == set(FAMILIES[representation])
    assert sizes[list(published_sizes)].to_dict() == published_sizes


@pytest.mark.parametrize(
    ("holds", "ours", "expected"),
    [
        ("within", (0.6, 0.4, 0.7), "yes"),
        ("within", (0.6, 0.55, 0.7), "no"),
        ("within", (0.5,), "no interval"),
        ("above", (0.2, 0.1, 0.3), "yes"),
        ("above", (0.2, -0.1, 0.3), "unclear"),
        ("above", (-0.2, -0.3, -0.1), "no"),
        ("below", (-0.2, -0.3, -0.1), "yes"),
        ("not above", (0.2, -0.1, 0.3), "yes"),
        ("not above", (0.2, 0.1, 0.3), "no"),
        ("not above", (0,), "yes"),
        ("not above", (1,), "no"),
    ],
)
def test_a_claim_is_judged_by_our_interval(holds, ours, expected):
    assert judge(Claim("", 0.5, "", "", holds), 0.5, Estimate(*ours)) == expected
