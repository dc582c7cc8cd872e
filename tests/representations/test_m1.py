import re

import numpy as np
import pytest
from scipy import signal, stats

from wpwbench.delineation.marks import ABSENT, MARKS, empty_marks
from wpwbench.representations import m1
from wpwbench.representations.batch import TOO_FEW_BEATS, UNUSABLE_LEAD, Batch

pytestmark = pytest.mark.filterwarnings("error")
MARK_TIMES_MS = np.array([-200, -160, -110, -40, 0, 50, 160, 280, 340])
R_PEAKS = (300, 700, 1200, 1600, 2100)
# The upstroke rises 0.01 mV/ms for 20 ms, then four times as fast.
CORNERS_MS = [-200, -160, -110, -40, -20, 0, 20, 50, 160, 280, 340]
CORNERS_MV = [0, 0.1, 0, 0, 0.2, 1, -0.5, 0.07, 0, 0.3, 0]


def record(r_peaks=R_PEAKS):
    signals, marks = np.zeros((12, 5000)), empty_marks(1)[0]
    for beat, r_peak in enumerate(r_peaks):
        signals += np.interp(2 * (np.arange(5000) - r_peak), CORNERS_MS, CORNERS_MV)
        samples = r_peak + MARK_TIMES_MS // 2
        marks[:, beat] = np.where((samples >= 0) & (samples < 5000), samples, ABSENT)
    signals[10] *= 2
    return signals, marks


def compute(*records):
    signals, marks = map(np.array, zip(*records, strict=True))
    return m1.compute(Batch(signals, signals.any(axis=2), marks))


def assert_features(one_record, expected):
    values = dict(zip(m1.FEATURE_NAMES, compute(one_record).values[0], strict=True))
    assert {name: values[name] for name in expected} == pytest.approx(
        expected, rel=1e-5, abs=1e-7, nan_ok=True
    )


def test_names():
    assert len(set(m1.FEATURE_NAMES)) == len(m1.FEATURE_NAMES) == 173
    assert all(re.fullmatch(r"\w+", name, re.ASCII) for name in m1.FEATURE_NAMES)


def test_a_beat_of_straight_lines_has_its_hand_computed_measures():
    expected = {
        "II_pr_interval_ms": 160,
        "II_qrs_duration_ms": 90,
        "II_qt_interval_ms": 380,
        "II_p_duration_ms": 90,
        "II_pr_segment_ms": 70,
        "II_st_segment_ms": 110,
        "II_rr_mean_ms": 900,
        "II_rr_sd_ms": 100,
        "II_heart_rate_bpm": 60 / 0.9,
        "II_beat_count": 5,
        "II_p_amplitude_mv": 0.1,
        "failed_lead_count": 0,
        "V1_upstroke_peak_slope_last_40_ms_mv_per_ms": 0.04,
        "V5_upstroke_peak_slope_last_40_ms_mv_per_ms": 0.08,
        "V1_upstroke_time_to_half_peak_slope_ms": 20,
        "V1_upstroke_first_third_over_peak_slope": 0.25,
        "V1_upstroke_peak_acceleration_mv_per_ms2": 0.015,
        "V1_upstroke_area_from_chord_mv_ms": 40 * 0.3 / 2,
        "V1_upstroke_first_half_velocity_mv_per_ms": 0.01,
        "V1_upstroke_half_height_width_ms": 14,
        "V1_r_over_qrs_minimum": 2,
        "V1_j_to_t_peak_slope_mv_per_ms": 0.001,
        "V1_t_area_mv_ms": 180 * 0.3 / 2,
        "V1_t_share_before_peak": 2 / 3,
    }
    assert_features(record(), expected)


def test_shape_spectrum_and_variation_match_scipy_on_noise():
    signals, marks = record()
    signals += np.random.default_rng(0).normal(0, 0.1, signals.shape)
    upstrokes = np.array([signals[6, r_peak - 20 : r_peak + 1] for r_peak in R_PEAKS])
    qrs = np.array([signals[6, r_peak - 20 : r_peak + 21] for r_peak in R_PEAKS])
    hz, power = signal.periodogram(qrs, 500, nfft=256)
    per_beat = {
        "upstroke_skewness": stats.skew(upstrokes, axis=1),
        "upstroke_kurtosis": stats.kurtosis(upstrokes, axis=1),
        "upstroke_third_moment_mv3": stats.moment(upstrokes, 3, axis=1),
        "upstroke_local_maxima": [len(signal.find_peaks(trace)[0]) for trace in upstrokes],
        "upstroke_amplitude_entropy_bits": [
            stats.entropy(np.histogram(trace, 10)[0], base=2) for trace in upstrokes
        ],
        "qrs_energy_15_to_40_hz_mv2": power[:, (hz >= 15) & (hz < 40)].sum(axis=1) * hz[1] * 41,
        "r_amplitude_cv": stats.variation(upstrokes[:, -1]),
        "upstroke_area_sd_mv_ms": np.std(2 * upstrokes.sum(axis=1)),
    }
    expected = {f"V1_{name}": np.median(values) for name, values in per_beat.items()}
    assert_features((signals, marks), expected)


def test_absent_and_disordered_marks_and_cut_off_beats_are_skipped():
    signals, marks = record((10, *R_PEAKS, 4995))
    marks[0, :, MARKS.index("p_onset")] = ABSENT
    marks[0, 1:6, MARKS.index("qrs_offset")] += [0, 5, -100, -100, -100]
    marks[1, 2:, MARKS.index("qrs_onset")] = ABSENT
    expected = {
        "II_pr_interval_ms": np.nan,
        "II_qrs_duration_ms": 95,
        "II_qrs_duration_sd_ms": 5,
        "II_beat_count": 7,
        "V1_onset_to_r_sd_ms": np.nan,
        "V1_upstroke_area_sd_mv_ms": 0,
    }
    assert_features((signals, marks), expected)


def test_missing_values_have_causes_and_rows_ignore_their_batch():
    signals, marks = record()
    signals[6] = 0
    marks[1:] = ABSENT
    records = [(signals, marks), record(R_PEAKS[:2]), record(()), record()]
    features = compute(*records)
    assert features.missing == {UNUSABLE_LEAD: 53 + 172, m1.NOT_DELINEATED: 53, TOO_FEW_BEATS: 172}
    assert features.values[:, m1.FEATURE_NAMES.index("failed_lead_count")].tolist() == [2, 3, 3, 0]
    assert np.isnan(features.values[0]).tolist() == [n[0] == "V" for n in m1.FEATURE_NAMES]
    for row, alone in zip(features.values, records, strict=True):
        assert row.tobytes() == compute(alone).values.tobytes()
