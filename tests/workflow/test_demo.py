import re
from contextlib import contextmanager

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn.metrics import average_precision_score

from wpwbench.steps.planning.analyses import ANALYSES

DETECTORS = ["m1", "m2", "m3", "m4", "m5", "m6", "m7", "vote"]
AFTER_THE_VOTE = {"vote", "evaluation"}
THE_PAGE = {"analysis verdict", "figures", "report"}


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
    assert demo.would_run("demo", "development", overlay) == {"train m4", *AFTER_THE_VOTE}
    whole = demo.would_run("demo", overlay)
    assert whole >= {"external", "analysis learning_curve", *THE_PAGE}
    assert whole.isdisjoint({"test", "analysis pretraining", "analysis cohort"})
    overlay = demo.overlay(study="mine", beats={"detector": "pan_tompkins"})
    dependants = {f"{kind} {m}" for kind in ("features", "gate", "train") for m in ("m4", "m5")}
    found = demo.would_run("demo", "development", overlay)
    assert found == {"landmarks beats", *dependants, *AFTER_THE_VOTE}


def test_an_edited_module_reruns_what_depends_on_it_and_a_comment_nothing(demo, site):
    module = site / "wpwbench/representations/m2/spectrum.py"
    with edited(module, "import numpy as np", "import numpy as np  # arrays"):
        assert demo.would_run("demo") == set()
    with edited(module, "import numpy as np", "import numpy as np\nEDITED = 1"):
        found = demo.would_run("demo", "test")
    assert found == {"features m2", "gate m2", "train m2", "test", *AFTER_THE_VOTE}


def test_one_analysis_reruns_alone(demo, site):
    with edited(site / "wpwbench/analyses/clinical_rule.py", "MS = 120", "MS = 110"):
        assert demo.would_run("demo", "clinical_rule") == {"analysis clinical_rule"}
        assert demo.would_run("demo") == {"analysis clinical_rule", *THE_PAGE}
    forced = demo.would_run("demo", "fusion", "--forcerun=analyse_fusion")
    assert forced == {"analysis fusion"}


def test_every_analysis_runs_and_simulated_figures_are_not_judged(demo):
    for name in ANALYSES:
        assert "not_run" not in demo.entry("demo", f"70-analysis-{name}"), name
    verdict = table(demo, "analyses/verdict")
    assert set(verdict["agrees"]) == {"not judged", "not run"}
    assert verdict["value"].notna().mean() > 0.8


def test_analyses_that_change_nothing_give_the_frozen_ap(demo):
    metrics = table(demo, "metrics").query("metric == 'ap' and split == 'oof'")
    frozen = metrics.query("selection == 'nested'").set_index("detector")["value"]
    # The demo's own gate demands coherence between its corpora, so this one is a whole refit.
    refitted = table(demo, "analyses/coherence").query("variant == 'with coherence'")
    curve = table(demo, "analyses/learning_curve").query("percent == 100")
    for found in (refitted, curve[curve["kind"] == "shrinking, no retraining"]):
        assert found["value"].tolist() == pytest.approx(frozen[["m3", "m4", "vote"]].tolist())
    for name, steps in table(demo, "analyses/curves").groupby("detector"):
        area = np.diff(steps["recall"], prepend=0) @ steps["precision"]
        assert area == pytest.approx(frozen[name], abs=1e-5)


def test_the_error_tables_follow_from_the_frozen_scores(demo):
    scores = table(demo, "oof_scores")
    flagged = scores["vote"] >= demo.entry("demo", "42-vote")["thresholds"]["vote"]
    for name, label in (("misses", 1), ("false_alarms", 0)):
        wrong = scores["record_id"][(scores["label"] == label) & (flagged != label)]
        listed = table(demo, f"analyses/{name}_cases")["record_id"].astype(str)
        assert sorted(listed) == sorted(wrong)
    rates = table(demo, "analyses/errors_cases").groupby("detected")["heart_rate_bpm"]
    expected = stats.mannwhitneyu(*(values.dropna() for _, values in rates)).pvalue
    tests = table(demo, "analyses/errors").set_index("measure")
    assert len(tests) == 12
    assert tests["p"]["heart_rate_bpm"] == pytest.approx(expected, rel=1e-5)


def test_the_page_needs_no_other_file_and_shows_the_results(demo):
    page = (demo.folder / "results/demo/report.html").read_text(encoding="utf-8")
    anchors = {f"#{name}" for name in re.findall(r' id="(.*?)"', page)}
    links = {link for link in re.findall(r'(?:src|href)="(.*?)"', page) if link[:5] != "data:"}
    assert links <= anchors
    assert page.count("<figure>") == len(list(demo.folder.glob("results/demo/figures/*.png"))) > 10
    steps = {path.stem[3:] for path in demo.folder.glob("decision_log/demo/*.yaml")}
    assert set(re.findall(r'class="entry"><summary><b>(.*?)<', page)) == steps - {
        "bundle",
        "report",
    }
    assert 'class="plate"' in page
    m4 = table(demo, "metrics").query("detector == 'm4' and metric == 'ap'").iloc[0]
    assert f"{m4.value:.3f} ({m4.low:.3f} to {m4.high:.3f})" in page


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
    """This and the tests below come last, as they add studies beside the demo."""
    overlay = demo.overlay(study="swept", detectors=["m4"], vote={"members": ["m4"]})
    demo("run", "demo", "sweep", overlay)
    sweep = pd.read_csv(demo.folder / "results/swept/m4/sweep.csv")
    assert sweep["winner"].sum() == 1
    assert sweep["oof_ap"].nunique() > 3
    found = demo.entry("swept", "61-sweep-m4")["tuning_optimism"]
    assert len(found["inner_winners"]) == 8
    assert 0.2 < found["ap_tuned_inside_training_folds"] < 1


def test_the_demos_own_bundle_scores_as_its_study_did(demo):
    frozen = table(demo, "validation_scores").query("corpus == 'simulated_csn'")
    files = [
        next(demo.folder.glob(f"work/simulation/**/{name}.hea")) for name in frozen["record_id"]
    ]
    demo("score", *files, "--model=results/demo/bundle.json.gz", "--out=ranked.csv")
    ranked = pd.read_csv(demo.folder / "ranked.csv").merge(
        frozen, left_on="record", right_on="record_id"
    )
    ranked = ranked.query("status == 'ok'")
    assert len(ranked) > 0.8 * len(frozen)
    assert ranked["percentile"].tolist() == pytest.approx((100 * ranked["vote"]).tolist())


def test_the_delineation_benchmark_runs_and_joins_the_report(demo):
    smaller = {
        "in_report": True,
        "pretrainings": ["none", "text"],
        "fine_tunings": ["mean_teacher"],
    }
    demo("run", "demo", demo.overlay(study="waves", delineation=smaller))
    results = demo.folder / "results/waves"
    metrics = pd.read_csv(results / "analyses/wave_metrics.csv").set_index(["test_set", "method"])
    across = metrics.loc["simulated_qtdb, all"]
    assert set(across["trained_on"].dropna()) == {"simulated_ludb"}
    assert 0.5 < across["miou"]["unet plain"] < 1
    assert 0.3 < across["miou"]["prominence"] < 1
    folds = pd.read_csv(results / "analyses/unlabelled_strips.csv")["fold"]
    assert set(folds) == set(range(1, 9))
    gate = pd.read_csv(results / "analyses/learned_intervals_gate.csv")
    effects = gate.query("instrument == 'learned, across leads'").set_index("interval")["d"]
    assert effects["PR"] < 0 < effects["QRS"]
    assert 'id="wpw_marks"' in (results / "report.html").read_text(encoding="utf-8")
    assert "FAILED" not in demo("verify")


def test_the_learned_delineator_replaces_neurokit_and_nothing_else(demo):
    overlay = demo.overlay(study="learned", delineator="learned")
    again = demo.would_run("demo", "development", overlay)
    assert {"gate m1", "train m1"} <= again
    assert not [stage for stage in again if re.search("m[2-7]", stage)]
    assert "analysis unions" in demo.would_run("demo", "unions", overlay)
    demo("run", "demo", "clinical_rule", "qrs_width", overlay)
    logged = {path.stem for path in demo.folder.glob("decision_log/learned/*")}
    assert "22-landmarks-learned_waves" in logged
    assert "22-landmarks-waves" not in logged
    for name in ("clinical_rule", "qrs_width"):
        learned = pd.read_csv(demo.folder / f"results/learned/analyses/{name}.csv")["value"]
        assert not learned.equals(table(demo, f"analyses/{name}")["value"])
