import numpy as np
import pandas as pd
import pytest

from wpwbench.delineation.across_leads import record_intervals
from wpwbench.delineation.confirming import confirm
from wpwbench.delineation.delineator import tidy
from wpwbench.delineation.reference import MarkedLead, cut_strips, parse_marks
from wpwbench.delineation.scoring import count_agreement, metric_of
from wpwbench.delineation.waves import find_runs, group_into_beats, paint, wave_table
from wpwbench.ecg.strips import UNMARKED, Wave

# A beat's marks in ms from its QRS onset: PR 160, QRS 100 and QT 400.
BEAT = dict(zip([-160, -120, -80, 0, 40, 100, 200, 300, 400], "(p)(N)(t)", strict=True))
ONSETS_MS = [2000, 2800, 3600, 4400]


def marks(onsets_ms=ONSETS_MS, without=()):
    pairs = [(at + ms, s) for at in onsets_ms for ms, s in BEAT.items() if ms not in without]
    times_ms, symbols = zip(*pairs, strict=True)
    return parse_marks(symbols, np.array(times_ms, float))


def strip_of(waves, **options):
    (strip,) = cut_strips(MarkedLead("II", np.zeros(2500), 250, waves, **options))
    return strip


def score(reference, found, *metric):
    return metric_of(count_agreement(reference, found), metric)[0]


def test_only_the_marked_span_has_classes():
    classes = strip_of(marks()).classes[0]
    assert np.flatnonzero(classes != UNMARKED)[[0, -1]].tolist() == [1840 // 4, 4800 // 4 - 1]
    assert [(classes == wave).sum() * 4 for wave in Wave] == [4 * 80, 4 * 100, 4 * 200]


def test_a_t_wave_without_onset_is_known_from_its_peak_on():
    classes = strip_of(marks(without=[200])).classes[0]
    assert set(classes[2100 // 4 : 2300 // 4]) == {UNMARKED}
    assert set(classes[2300 // 4 : 2400 // 4]) == {Wave.T}


def test_a_gap_that_could_hide_a_beat_is_unmarked_where_beats_are_skipped():
    waves = marks([2000, 2800, 4400, 5200])
    assert strip_of(waves).classes[0, 3600 // 4] == 0
    skipping = strip_of(waves, skips_beats=True).classes[0]
    assert (skipping[3600 // 4], skipping[2500 // 4]) == (UNMARKED, 0)


def test_a_long_record_is_cut_where_its_marks_are():
    onsets_ms = 600_000 + 800 * np.arange(25)
    strips = cut_strips(MarkedLead("a", np.zeros(250 * 900), 250, marks(onsets_ms), True))
    assert [(each.waves["wave"] == Wave.QRS).sum() for each in strips] == [12, 13]


def test_painting_and_finding_runs_undo_each_other():
    classes = np.repeat(np.random.default_rng(0).integers(4, size=(5, 100)), 25, axis=1)
    assert (paint(find_runs(classes), 5) == classes).all()


def test_flicker_is_dropped_and_a_broken_wave_is_joined():
    runs = [(0, 2, 100, 0, 140), (0, 2, 148, 0, 200), (0, 1, 400, 0, 412), (1, 2, 204, 0, 300)]
    kept = tidy(wave_table(runs))[["strip", "onset_ms", "offset_ms"]]
    assert kept.to_numpy().tolist() == [[0, 100, 200], [1, 204, 300]]


def test_a_beat_borrows_no_wave_from_its_neighbour():
    waves = marks([1000, 1420])
    beats = group_into_beats(waves.drop(index=[2, 3]))
    np.testing.assert_array_equal(beats["pr_ms"], [160, np.nan])
    np.testing.assert_array_equal(beats["qt_ms"], [np.nan, 400])


def test_metrics_of_a_hand_computed_case():
    reference, found = strip_of(marks()), marks()
    is_qrs = found["wave"] == Wave.QRS
    found.loc[is_qrs, "onset_ms"] += [20, 20, 20, 60]
    assert score(reference, found, "iou", "qrs") == pytest.approx(280 / 400)
    assert score(reference, found, "iou", "mean") == pytest.approx((2 + 0.7 + 1440 / 1560) / 4)
    assert score(reference, found, "interval_error_ms", "mean") == 20
    assert score(reference, found, "sensitivity_40_ms", "qrs_onset") == 0.75
    assert score(reference, found, "ppv_40_ms", "qrs_onset") == 0.75
    assert score(reference, found, "location_error_150_ms", "qrs_onset") == 30


def test_claims_in_unmarked_spans_count_for_nothing():
    reference, found = strip_of(marks(without=[200])), marks([400, *ONSETS_MS, 8000])
    for metric in ("iou", "ppv_40_ms", "sensitivity_40_ms"):
        assert score(reference, found, metric, "mean") == 1
    assert np.isnan(score(reference, found, "ppv_40_ms", "t_onset"))


def test_one_mark_is_hit_once_and_finding_nothing_scores_nothing():
    reference, twice = strip_of(marks()), pd.concat([marks(), marks()], ignore_index=True)
    assert score(reference, twice, "sensitivity_40_ms", "mean") == 1
    assert score(reference, twice, "ppv_40_ms", "qrs_onset") == 0.5
    assert score(reference, wave_table([]), "sensitivity_150_ms", "mean") == 0
    assert score(reference, wave_table([]), "intervals_measured", "mean") == 0


def test_intervals_across_leads_ignore_one_wild_lead_and_a_stray_p_wave():
    sinus = [marks().assign(strip=strip) for strip in range(5)]
    sinus[0].loc[sinus[0]["wave"] == Wave.QRS, "onset_ms"] -= 70
    no_p = [marks(without=[-160, -120, -80]).assign(strip=strip) for strip in range(5, 9)]
    table = record_intervals(pd.concat([*sinus, *no_p, marks().assign(strip=9)]), 3, 5)
    np.testing.assert_array_equal(
        table[["pr_ms", "qrs_ms", "qt_ms", "beats"]],
        [[160, 100, 400, 4], [np.nan, 100, 400, 4], [np.nan, np.nan, np.nan, 0]],
    )


def test_stray_waves_go_and_those_of_a_slow_or_changing_rhythm_stay():
    slow = marks(np.arange(1000, 30_000, 2500))
    fibrillating = marks(np.arange(31_000, 60_000, 600), without=[-160, -120, -80])
    strays = wave_table([(0, Wave.P, 50_000, 50_040, 50_080), (1, Wave.QRS, 900, 950, 990)])
    waves = pd.concat([slow, fibrillating, strays], ignore_index=True)
    kept = confirm(waves, 60_000)
    assert waves.drop(kept.index)["onset_ms"].tolist() == [50_000, 900]
