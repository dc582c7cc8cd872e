from pathlib import Path

import pytest

import wpwbench
from wpwbench.provenance.tables import read_table

RESULTS = Path(__file__).parents[2] / "results/ptbxl100"


def at_100_hz(real_data, ecg_id):
    return real_data / f"ptb-xl/1.0.3/records100/{ecg_id // 1000:02}000/{ecg_id:05}_lr.hea"


def percentiles(paths):
    return wpwbench.score(paths).set_index("path")["percentile"][map(str, paths)].to_numpy()


def assert_same_as_the_workflow(paths, frozen):
    """On another CPU, rounding can tip an occasional feature across a tree's split."""
    gaps = abs(percentiles(paths) - 100 * frozen["vote"])
    assert (gaps < 1e-3).mean() >= 0.9
    assert gaps.max(skipna=False) < 3


def test_development_records_score_as_in_the_workflow(real_data):
    frozen = read_table(RESULTS / "validation_scores.csv").nlargest(60, "label")
    paths = [at_100_hz(real_data, int(ecg_id)) for ecg_id in frozen["record_id"]]
    assert_same_as_the_workflow(paths, frozen)


def test_faster_records_score_as_in_the_external_check(real_data):
    frozen = read_table(RESULTS / "external_scores.csv").query("corpus == 'georgia_sample'")
    headers = {path.stem: path for path in real_data.glob("challenge-2021/**/*.hea")}
    assert_same_as_the_workflow([headers[name] for name in frozen["record_id"]], frozen)


def test_one_recording_scores_the_same_in_three_formats(real_data):
    twins = [next(real_data.glob(f"extras/formats/{kind}/*")) for kind in ("aecg", "scp", "dicom")]
    first, *others = percentiles(twins)
    assert others == pytest.approx([first, first], abs=0.1)


def test_records_score_alike_at_500_and_100_hz(real_data):
    fast = sorted(real_data.glob("challenge-2021/**/HR*.hea"))
    slow = [at_100_hz(real_data, int(path.stem[2:])) for path in fast]
    gaps = sorted(abs(percentiles(fast) - percentiles(slow)))
    assert len(gaps) == 9
    assert gaps[4] <= 5
