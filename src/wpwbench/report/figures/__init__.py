"""Each figure is a function from a study's tables to a Matplotlib figure."""

import io
from collections.abc import Callable, Iterator

import matplotlib
from matplotlib.figure import Figure

from wpwbench.provenance.artifacts import Artifacts
from wpwbench.report.figures import controls, delineation, detectors, explanations, learning
from wpwbench.report.style import GREY, PARAMETERS

PNG_DPI = 200
# By the analysis that must have run. The report shows each figure in that one's section.
FIGURES: dict[str, dict[str, Callable[[Artifacts], Figure]]] = {
    "learning_curve": {"learning_curve": learning.learning_curve},
    "network_curve": {"network_curve": learning.network_curve},
    "curves": {"forest": detectors.forest, "curves": detectors.curves},
    "funnel": {"funnel": detectors.funnel},
    "feature_count": {"feature_count": detectors.feature_count},
    "attempts": {"attempts": detectors.attempts},
    "filter_ablation": {"filter_ablation": controls.differences("filter_ablation")},
    "learner_controls": {"learner_controls": controls.differences("learner_controls")},
    "confounding": {"confounding": controls.confounding},
    "subgroups": {"subgroups": controls.subgroups},
    "transfer": {"transfer": controls.transfer},
    "permutation": {"permutation": controls.permutation},
    "qrs_width": {"qrs_width": explanations.qrs_width},
    "shap": {"shap": explanations.shap},
    "grad_cam": {"grad_cam": explanations.grad_cam},
    "wave_metrics": {"wave_metrics": delineation.wave_metrics},
    "wpw_marks": {"wpw_marks": delineation.wpw_marks},
}


def draw_all(study: Artifacts, credit: str) -> Iterator[tuple[str, bytes]]:
    """File names and contents. `credit` says which data a figure is from, wherever it travels."""
    with matplotlib.rc_context(matplotlib.rcParamsDefault | PARAMETERS):
        for analysis, figures in FIGURES.items():
            for name, draw in figures.items() if study.has_run(analysis) else ():
                figure = draw(study)
                figure.supxlabel(credit, x=0.995, ha="right", fontsize=6.5, color=GREY)
                for suffix, unstable in (("svg", ("Date", "Creator")), ("png", ("Software",))):
                    metadata = dict.fromkeys(unstable) | {"Description": credit}
                    content = io.BytesIO()
                    figure.savefig(content, format=suffix, dpi=PNG_DPI, metadata=metadata)
                    yield f"{name}.{suffix}", content.getvalue()
