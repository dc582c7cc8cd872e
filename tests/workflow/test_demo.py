import re
from contextlib import contextmanager

import pandas as pd
import pytest
from sklearn.metrics import average_precision_score

DETECTORS = ["m1", "m2", "m3", "m4", "m5", "m6", "m7", "vote"]
AFTER_THE_VOTE = {"vote", "evaluation", "external"}


@pytest.fixture(scope="module")
def demo(new_user):
    user = new_user()
    user("run", "demo", "--cores", 2)
    return user


def table(user, name):
    return pd.read_csv(user.folder / f"results/demo/{name}.csv")


@contextmanager
def edited(path, old, new):
    original = path.read_text()
    assert old in original
    path.write_text(original.replace(old, new))
    try:
        yield
    finally:
        path.write_text(original)


@pytest.mark.parametrize(
    ("name", "split", "selection", "folds"),
    [
        ("oof_scores", "oof", "nested", range(1, 9)),
        ("oof_scores_pooled", "oof", "pooled", range(1, 9)),
        ("validation_scores", "validation", "nested", [9]),
        ("test_scores", "test", "nested", [10]),
    ],
)
def test_every_ap_follows_from_the_frozen_scores(demo, name, split, selection, folds):
    scores = table(demo, name)
    assert list(scores) == ["corpus", "record_id", "patient_id", "fold", "label", *DETECTORS]
    assert set(scores["fold"]) == set(folds)
    metrics = table(demo, "metrics").set_index(["metric", "split", "selection", "detector"])
    for detector in DETECTORS:
        scored = scores.dropna(subset=detector)
        assert len(scored) == len(scores) or detector == "m6"
        reported = metrics["value"].to_dict()["ap", split, selection, detector]
        expected = average_precision_score(scored["label"], scored[detector])
        assert reported == pytest.approx(expected, abs=1e-6)


def test_detectors_learn_and_differ(demo):
    metrics = table(demo, "metrics").query("metric == 'ap' and split == 'oof'")
    aps = metrics.query("selection == 'nested'")["value"]
    assert 2 * table(demo, "oof_scores")["label"].mean() < aps.min() < aps.max() - 0.2
    assert aps.max() < 0.98


def test_outputs_say_simulated_and_name_no_machine(demo):
    assert "FAILED" not in demo("verify")
    for name, content in demo.frozen().items():
        if not name.endswith((".gz", "studies.yaml")):
            assert b"simulat" in content or content.count(b"\n") == 1, name
            assert str(demo.folder.parent).encode() not in content, name
            assert not re.search(rb"\d{4}-\d\d-\d\d[ T]\d\d:", content), name


def test_a_run_from_nothing_on_other_cores_gives_the_same_bytes(demo, new_user):
    other = new_user()
    other("run", "demo", "--cores", 3)
    assert other.frozen() == demo.frozen()


def test_a_second_run_only_restores_deleted_results(demo):
    before = demo.frozen()
    (demo.folder / "results/demo/metrics.csv").unlink()
    assert demo.would_run("demo") == set()
    demo("run", "demo")
    assert demo.frozen() == before


def test_a_changed_setting_reruns_what_depends_on_it_and_leaves_the_test_fold_shut(demo):
    overlay = demo.overlay(study="mine", detector_settings={"m4": {"trees": {"depth": 2}}})
    assert demo.would_run("demo", overlay) == {"train m4", *AFTER_THE_VOTE}
    overlay = demo.overlay(study="mine", beats={"detector": "pan_tompkins"})
    dependants = {f"{kind} {m}" for kind in ("features", "gate", "train") for m in ("m4", "m5")}
    assert demo.would_run("demo", overlay) == {"landmarks beats", *dependants, *AFTER_THE_VOTE}


def test_an_edited_module_reruns_what_depends_on_it_and_a_comment_nothing(demo, site):
    module = site / "wpwbench/representations/m2/spectrum.py"
    with edited(module, "import numpy as np", "import numpy as np  # arrays"):
        assert demo.would_run("demo") == set()
    with edited(module, "import numpy as np", "import numpy as np\nEDITED = 1"):
        found = demo.would_run("demo")
    assert found == {"features m2", "gate m2", "train m2", "test", *AFTER_THE_VOTE}


@pytest.mark.parametrize(
    ("settings", "message"),
    [({"filter": {"order": 2}}, "a name of its own"), ({"fliter": {}}, "did you mean 'filter'")],
)
def test_bad_settings_are_refused_before_any_job(new_user, settings, message):
    user = new_user()
    output = user("run", "demo", user.overlay(**settings), status=1)
    assert message in output
    assert "Traceback" not in output
    assert not (user.folder / "work").exists()


def test_the_sweep_chooses_a_candidate_and_measures_its_own_optimism(demo):
    """Last, as it adds a study beside the demo."""
    overlay = demo.overlay(study="swept", detectors=["m4"], vote={"members": ["m4"]})
    demo("run", "demo", "sweep", overlay)
    sweep = pd.read_csv(demo.folder / "results/swept/m4/sweep.csv")
    assert sweep["winner"].sum() == 1
    assert sweep["oof_ap"].nunique() > 3
    found = demo.entry("swept", "61-sweep-m4")["tuning_optimism"]
    assert len(found["inner_winners"]) == 8
    assert 0.2 < found["ap_tuned_inside_training_folds"] < 1
