import pytest

from wpwbench.config.study import EvaluationSettings
from wpwbench.evaluation.routine import evaluate

SETTINGS = EvaluationSettings(resamples=2000, seed=42)


@pytest.fixture
def figures(released):
    def of(name, detectors, settings=SETTINGS, **options):
        scores = released(name)[["corpus", "record_id", *detectors]].merge(released("folds"))
        return evaluate(scores, "oof", "pooled", settings, **options).set_index(
            ["detector", "metric"]
        )

    return of


def test_released_oof_scores_give_the_published_ap_and_auc(figures):
    published = {
        "M1": (0.198, 0.936),
        "M2": (0.299, 0.918),
        "M4": (0.718, 0.975),
        "M5": (0.429, 0.941),
        "M7": (0.651, 0.965),
    }
    found = figures("oof_scores", published, EvaluationSettings(resamples=1, seed=0))["value"]
    for name, expected in published.items():
        assert (found[name, "ap"], found[name, "auc"]) == pytest.approx(expected, abs=5e-4)


def test_m4_has_the_published_counts_and_its_patient_interval(figures):
    found = figures("oof_scores", ["M4"]).loc["M4"]
    assert list(found["value"][["tp", "fp", "fn"]]) == [87, 37, 28]
    assert list(found.loc["ap", ["low", "high"]]) == pytest.approx([0.629, 0.803], abs=0.01)


def test_the_released_vote_has_its_published_test_figures(figures):
    found = figures("fold10_scores", ["vote"], thresholds={"vote": 0.9969}).loc["vote", "value"]
    assert list(found[["ap", "auc"]]) == pytest.approx([0.595, 0.950], abs=5e-4)
    assert list(found[["tp", "fp", "fn"]]) == [8, 3, 6]
