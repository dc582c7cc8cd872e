"""The learning curves."""

from matplotlib.figure import Figure

from wpwbench.provenance.artifacts import Artifacts
from wpwbench.report.style import BLUE, GREEN, GREY, ORANGE, legend_above, panels
from wpwbench.report.tables import in_words

KINDS = {
    "fixed evaluation set": (BLUE, "-", "o", "Fixed evaluation set (corrected)"),
    "shrinking evaluation set": (ORANGE, "--", "s", "Shrinking evaluation set (published method)"),
    "shrinking, fixed features": (GREEN, "-.", "", "Shrinking, with features fixed"),
    "shrinking, no retraining": (GREY, ":", "", "Shrinking, with no retraining at all"),
}


def learning_curve(study: Artifacts) -> Figure:
    by_detector = study.table("learning_curve").groupby("detector", sort=False)
    figure, axes = panels(len(by_detector), 3.2, sharey=True)
    for panel, (detector, curves) in zip(axes, by_detector, strict=True):
        for kind, (colour, line, marker, label) in KINDS.items():
            curve = curves[curves["kind"] == kind]
            style = {"color": colour, "linestyle": line, "marker": marker, "markersize": 3}
            panel.plot("percent", "value", data=curve, label=label, **style)
            if marker:
                band = {"color": colour, "alpha": 0.15, "linewidth": 0, "label": None}
                panel.fill_between("percent", "low", "high", data=curve, **band)
        panel.set(title=in_words(detector), xlabel="Positive patients kept (%)")
        panel.set(xlim=(0, 104), ylim=(0, 1))
        panel.grid()
    axes[0].set_ylabel("Out-of-fold average precision")
    legend_above(figure, axes, columns=2)
    return figure


def network_curve(study: Artifacts) -> Figure:
    curve = study.table("network_curve")
    figure, (axes,) = panels(1, 2.3)
    axes.vlines(curve["percent"], curve["low"], curve["high"], color=ORANGE, linewidth=1)
    axes.plot(curve["percent"], curve["value"], "o-", color=ORANGE)
    axes.set(xlabel="Positive patients kept (%)", ylabel="Out-of-fold average precision")
    axes.set(title=in_words(curve["detector"][0]), xlim=(0, 104), ylim=(0, 1))
    axes.grid()
    return figure
