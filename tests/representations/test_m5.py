import re

import numpy as np
import pytest

from wpwbench.representations import m5
from wpwbench.representations.batch import TOO_FEW_BEATS, UNUSABLE_LEAD, Batch
from wpwbench.representations.m5.geometry import direction
from wpwbench.representations.m5.loop_features import describe_loops
from wpwbench.representations.m5.loops import Loops, find_onsets

pytestmark = pytest.mark.filterwarnings("error")
TIMES_MS = np.arange(-250, 450, 2)


def bump(centre_ms=0, width_ms=15):
    return np.exp(-(((TIMES_MS - centre_ms) / width_ms) ** 2))


def block():
    """Every lead peaks 2 ms after the one before it, and higher."""
    return np.array([(1 + lead) * bump(2 * lead) + 0.2 * bump(300, 50) for lead in range(12)])


def record(blocks, noise=0.0):
    signals = np.random.default_rng(len(blocks)).normal(0, noise, (12, 5000))
    anchors = np.full(40, -1, np.int16)
    for index, beat in enumerate(blocks):
        anchors[index] = 200 + 400 * index
        signals[:, 75 + 400 * index :][:, :350] += beat
    return signals, anchors


def compute(*records):
    signals, anchors = map(np.array, zip(*records, strict=True))
    return m5.compute(Batch(signals, signals.any(axis=2), anchors))


def named(blocks):
    return dict(zip(m5.FEATURE_NAMES, compute(record(blocks)).values[0], strict=True))


def test_names():
    assert len(set(m5.FEATURE_NAMES)) == len(m5.FEATURE_NAMES) == 1570
    assert all(re.fullmatch(r"\w+", name, re.ASCII) for name in m5.FEATURE_NAMES)


def test_directions_are_known_on_the_axes_and_have_no_wrap():
    axes = np.array([[1.0, 0, 0], [0, 2, 0], [0, 0, -3], [-1, -1, 0]])
    tilts = np.column_stack(list(direction("v", axes).values()))
    np.testing.assert_allclose(tilts, [[90, 0], [0, 0], [0, -90], [-135, 0]], atol=1e-9)
    azimuths = np.radians(np.arange(720))
    circle = np.column_stack([np.cos(azimuths), np.full(720, -0.3), np.sin(azimuths)])
    assert np.abs(np.diff(list(direction("v", circle).values()))).max() < 2


@pytest.mark.parametrize(
    ("creep_from_ms", "fast_from_ms", "onset_ms"),
    [(-60, -40, -62), (-90, -40, -42), (-200, -200, -120)],
)
def test_onset_moves_back_over_a_short_creep_only(creep_from_ms, fast_from_ms, onset_ms):
    speeds = np.select([fast_from_ms < TIMES_MS, creep_from_ms < TIMES_MS], [1, 0.12])
    path = np.outer([0.6, 0, 0.8], speeds.cumsum())
    assert TIMES_MS[find_onsets(path[None])[0]] == onset_ms


def test_a_circle_through_the_origin_has_its_textbook_measures():
    # The onset falls one sample before the motion, so 2 ms into the loop the phase is zero.
    phase = 2 * np.pi * np.clip((TIMES_MS + 40) / 100, 0, 1)
    path = np.array([1 - np.cos(phase), np.sin(phase), 0.5 * bump(320, 20)])
    values = {name: column[0] for name, column in describe_loops_quietly(path).items()}
    expected = {
        "peak_size_mv": 2,
        "peak_time_ms": 52,
        "peak_leftward_tilt_deg": 90,
        "relative_path_length_20_to_40_ms": 10 * np.sin(np.pi / 50),
        "at_20_ms_relative_size": np.sin(np.pi * 0.18),
        "at_20_ms_angle_to_peak_deg": 90 - 180 * 0.18,
        "qrs_integral_mv_ms": 100,
        "t_integral_mv_ms": 0.5 * 20 * np.sqrt(np.pi),
        "t_integral_backward_tilt_deg": 90,
        "qrs_t_angle_deg": 90,
        "t_peak_relative_size": 0.25,
        "least_to_greatest_eigenvalue": 0,
    }
    assert {name: values[name] for name in expected} == pytest.approx(expected, abs=1e-6)
    assert values["point_20_turn_deg"] == pytest.approx(3.6 * 118 / 55, rel=0.02)


def describe_loops_quietly(path):
    with np.errstate(invalid="ignore"):
        return describe_loops(Loops(path[None]))


def test_projections_use_the_published_weights():
    only_v6 = np.zeros((12, 350))
    only_v6[11] = bump(10)
    signals, anchors = record([only_v6] * 3, noise=1e-9)
    values = dict(zip(m5.FEATURE_NAMES, compute((signals, anchors)).values[0], strict=True))
    assert values["median_kors_peak_size_mv"] == pytest.approx(np.linalg.norm([0.54, 0.13, 0.31]))
    assert values["extreme_dower_peak_size_mv"] == pytest.approx(
        np.linalg.norm([0.194, 0.048, 0.108])
    )


def test_lead_relations_match_numpy():
    values = named([block()] * 3)
    qrs = block()[:, 105:165]
    first, second = (lead - lead.mean() for lead in qrs[[1, 6]])
    correlations = np.correlate(first, second, "full") / np.sqrt(first @ first * (second @ second))
    eigenvalues = np.linalg.eigvalsh(np.cov(qrs))
    expected = {
        "II_V1_best_lag_ms": -10,
        "II_V1_peak_correlation": correlations.max(),
        "II_V1_zero_lag_correlation": np.corrcoef(first, second)[0, 1],
        "II_V1_rms_ratio": 2 / 7,
        "V1_scaled_mean_0_to_40_ms": bump(12)[125:145].mean(),
        "qrs_frontal_axis_deg": np.degrees(np.arctan(6)),
        "all_leads_onset_sd_ms": np.arange(0, 24, 2).std(),
        "all_leads_participation_ratio": eigenvalues.sum() ** 2 / (eigenvalues**2).sum(),
    }
    assert {name: values[name] for name in expected} == pytest.approx(expected, rel=1e-4)


def test_the_frontal_axis_passes_through_180_degrees():
    rightward = block()
    rightward[[0, 5]] = -bump(), -bump() * np.tan(np.radians(10))
    assert named([rightward] * 3)["qrs_frontal_axis_deg"] == pytest.approx(190)


def test_views_and_spread_leave_out_a_beat_unlike_the_rest():
    unlike = np.tile(50 * bump(-50, 10), (12, 1))
    values = named([block(), 2 * block(), unlike, block(), block()])
    size_mv = values["median_kors_peak_size_mv"]
    assert values["extreme_kors_peak_size_mv"] == pytest.approx(2 * size_mv)
    assert values["kors_between_beat_sd_peak_size_mv"] == pytest.approx(
        np.std([1, 2, 1, 1]) * size_mv
    )


def test_missing_values_have_causes_and_rows_ignore_their_batch():
    flat_iii, flat_v1 = record([block()] * 7, 0.05), record([block()] * 12, 0.05)
    flat_iii[0][2] = flat_v1[0][6] = 0
    records = [flat_iii, record([block()] * 2, 0.05), record([]), flat_v1]
    features = compute(*records)
    of_one_lead, of_loops = 11 * 4 + 1 + 2, 4 * 318 + 19
    assert features.missing == {
        UNUSABLE_LEAD: 2 * of_one_lead + of_loops + 1570,
        TOO_FEW_BEATS: 1570,
    }
    assert np.isnan(features.values[0]).tolist() == [
        "III_" in name or name.startswith("all_leads") for name in m5.FEATURE_NAMES
    ]
    for row, alone in zip(features.values, records, strict=True):
        assert row.tobytes() == compute(alone).values.tobytes()
