from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import special

from wpwbench.ecg.beat_stacks import BEAT_START_MS
from wpwbench.ecg.formats.reading import ReadOptions, read_traces
from wpwbench.learning.bundle import read_bundle
from wpwbench.representations import m4
from wpwbench.screening.review.explanation import BIN_MS, explain, place
from wpwbench.screening.screener import screen

OOF_SCORES = Path(__file__).parents[3] / "results/ptbxl100/oof_scores.csv"


@pytest.mark.parametrize(
    ("representation", "feature", "expected"),
    [
        ("m4", "V3_median_slope_m100_to_m40_ms", ("V3", (-100, -40))),
        ("m4", "aVL_extreme_gradient_at_m64_ms", ("aVL", (-72, -56))),
        ("m4", "I_median_amplitude_at_448_ms", ("I", (440, 450))),
        ("m4", "II_variability_slurred_beat_share", ("II", (-80, -20))),
        ("m3", "aVL_dwt_db4_D6_size_percentile_95", ("aVL", None)),
        ("m5", "I_II_correlation", (None, None)),
    ],
)
def test_a_feature_is_placed_by_its_name(representation, feature, expected):
    assert place(representation, feature) == expected


def test_every_feature_of_m4_has_a_span_of_the_beat():
    spans_ms = [place("m4", feature)[1] for feature in m4.FEATURE_NAMES]
    assert all(-250 <= start < stop <= 450 for start, stop in spans_ms)


def test_contributions_add_up_to_the_difference_between_two_scores(scored_folder):
    bundle, options = read_bundle(), ReadOptions(500, "mV")
    paths = [scored_folder / f"ecgs/{name}.csv" for name in ("wpw", "normal")]
    wpw, normal = (special.logit(outcome.scores) for outcome in screen(paths, bundle, options))
    of_wpw, of_normal = (explain(read_traces(path, options), bundle) for path in paths)
    by_lead = sum(of_wpw.by_lead.values()) - sum(of_normal.by_lead.values())
    by_time = np.sum([*of_wpw.by_time.values()]) - np.sum([*of_normal.by_time.values()])
    assert by_lead == pytest.approx(np.mean(wpw - normal), abs=0.01)
    assert by_time == pytest.approx(
        (wpw - normal)[list(bundle.reference).index("m4")] / 2, abs=0.01
    )


def test_real_wpw_is_shaded_where_the_delta_wave_is(real_data):
    bundle, scores = read_bundle(), pd.read_csv(OOF_SCORES)
    peaks_ms = []
    for record in scores["record_id"][scores["label"] == 1][:20]:
        name = f"{record // 1000 * 1000:05}/{record:05}_lr.hea"
        by_time = explain(read_traces(real_data / "ptb-xl/1.0.3/records100" / name), bundle).by_time
        peaks_ms.append(BEAT_START_MS + BIN_MS * np.sum([*by_time.values()], axis=0).argmax())
    assert all(-100 <= peak_ms < 0 for peak_ms in peaks_ms)
