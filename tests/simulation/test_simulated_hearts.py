from dataclasses import replace

import numpy as np
import pytest
from scipy import signal

from wpwbench.simulation.acquisition import CSN, GEORGIA, PTBXL, acquire_uv
from wpwbench.simulation.beats import BEAT_TIMES_MS, rhythm_dipole_mv, sinus_beat
from wpwbench.simulation.cohort import Cohort
from wpwbench.simulation.heart import Kind, draw_heart

V1, V6 = 2, 7


def hearts(kind, count=40):
    rng = np.random.default_rng(0)
    return [draw_heart(kind, rng) for _ in range(count)]


def measure(heart, degree):
    """PR, QRS duration and time to half the QRS height in ms, read off the trace."""
    beat = sinus_beat(heart, degree)
    p_size, qrs_size = (
        np.linalg.norm(replace(beat, t_waves=beat.t_waves[:0], **without).dipole_mv(), axis=0)
        for without in ({"qrs_waves": beat.qrs_waves[:0]}, {"p_waves": beat.p_waves[:0]})
    )
    p_start = np.flatnonzero(p_size > 0.005)[0]
    start, end = np.flatnonzero(qrs_size > 0.01)[[0, -1]]
    half_height = np.argmax(qrs_size > qrs_size.max() / 2)
    return np.array([start - p_start, end - start, half_height - start]) * 2


def test_preexcitation_shortens_pr_widens_qrs_and_slows_the_upstroke_by_degrees():
    none, slight, marked = (
        np.median([measure(heart, degree) for heart in hearts(Kind.WPW)], axis=0)
        for degree in (0, 0.3, 0.9)
    )
    assert none[0] > slight[0] > 120 > marked[0]
    assert none[1] < slight[1] < 120 < marked[1]
    assert none[2] + 5 < slight[2] < marked[2] - 5


@pytest.mark.parametrize(
    ("kind", "short_pr", "wide_qrs"),
    [
        (Kind.NORMAL, False, False),
        (Kind.SHORT_PR, True, False),
        (Kind.LEFT_BLOCK, False, True),
        (Kind.RIGHT_BLOCK, False, True),
    ],
)
def test_mimics_meet_only_half_of_the_clinical_rule(kind, short_pr, wide_qrs):
    pr_ms, qrs_ms, _ = np.median([measure(heart, 0) for heart in hearts(kind)], axis=0)
    assert (pr_ms < 120, qrs_ms > 120) == (short_pr, wide_qrs)


@pytest.mark.parametrize(("kind", "sign_in_v1"), [(Kind.LEFT_BLOCK, -1), (Kind.RIGHT_BLOCK, 1)])
def test_a_block_ends_toward_the_late_ventricle(kind, sign_in_v1):
    late_mv = np.mean(
        [
            h.lead_field @ sinus_beat(h, 0).dipole_mv()[:, BEAT_TIMES_MS == 100]
            for h in hearts(kind)
        ],
        axis=0,
    )
    assert sign_in_v1 * late_mv[V1] > 0.2
    assert sign_in_v1 * late_mv[V6] < -0.2


def test_intermittent_preexcitation_mixes_two_shapes_of_beat():
    def spread_of_upstrokes(share):
        heart = replace(
            hearts(Kind.INTERMITTENT_WPW, 1)[0],
            preexcitation_degree=0.9,
            preexcited_beat_share=share,
            ectopic_beat_share=0,
        )
        size = np.linalg.norm(rhythm_dipole_mv(heart, np.random.default_rng(0)), axis=0)
        peaks, _ = signal.find_peaks(size[50:], height=size.max() / 2, distance=200)
        return np.ptp(size[50 + peaks - 20] / size[50 + peaks])

    assert spread_of_upstrokes(0.5) > 0.2 > 0.01 > spread_of_upstrokes(1)


@pytest.mark.parametrize(("hospital", "mains_hz"), [(PTBXL, 50), (GEORGIA, 60)])
def test_a_hospital_hums_at_its_mains_frequency(hospital, mains_hz):
    rng = np.random.default_rng(0)
    signals_uv = np.vstack([acquire_uv(heart, hospital, rng) for heart in hearts(Kind.NORMAL, 10)])
    hz, power = signal.periodogram(signals_uv, 500)
    assert hz[hz > 45][power.mean(axis=0)[hz > 45].argmax()] == pytest.approx(mains_hz)


def test_hospitals_quantise_differently():
    heart, rng = hearts(Kind.NORMAL, 1)[0], np.random.default_rng(0)
    steps_uv = [np.diff(np.unique(acquire_uv(heart, h, rng)[0])).min() for h in (PTBXL, CSN)]
    assert steps_uv == [1, 4]


def test_a_returning_patient_has_the_same_heart_and_a_new_signal():
    first_visits, returns = {}, 0
    for visit, signals_uv in Cohort(PTBXL, seed=0, records=100, positives=10).recordings_uv():
        first, first_uv = first_visits.setdefault(visit.patient, (visit, signals_uv))
        if first is not visit:
            returns += 1
            np.testing.assert_array_equal(visit.heart.qrs_waves, first.heart.qrs_waves)
            assert not np.array_equal(signals_uv, first_uv)
    assert returns > 3
