"""Figures of the detectors' performance and their selection of features."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator

from wpwbench.provenance.artifacts import Artifacts
from wpwbench.report.style import (
    BLUE,
    GREY,
    ORANGE,
    colour_of,
    label_rows,
    legend_above,
    mark_reference,
    panels,
    plot_bars,
    plot_intervals,
)
from wpwbench.report.tables import in_words

SPLITS = {
    ("oof", "nested"): {"color": BLUE, "label": "Out of fold, nested selection"},
    ("oof", "pooled"): {"color": GREY, "markerfacecolor": "white", "label": "Out of fold, pooled"},
    ("test", "nested"): {"color": ORANGE, "marker": "s", "label": "Test fold"},
}
ROW_OFFSET = 0.24
LEAST_FALSE_RATE = 1e-5


def forest(study: Artifacts) -> Figure:
    metrics = study.metrics()
    names = list(metrics["detector"].unique())
    figure, axes = panels(2, 1 + 0.32 * len(names), sharey=True)
    for panel, metric in zip(axes, ("ap", "auc"), strict=True):
        label_rows(panel, [in_words(name) for name in names])
        for order, ((split, selection), style) in enumerate(SPLITS.items()):
            wanted = metrics[["metric", "split", "selection"]] == (metric, split, selection)
            if len(rows := metrics[wanted.all(axis=1)]):
                places = rows["detector"].map(names.index) + ROW_OFFSET * (order - 0.75)
                plot_intervals(panel, places, rows, **style)
    axes[0].set(xlabel="Average precision", xlim=(0, 1))
    axes[1].set(xlabel="Area under the ROC curve", xlim=(None, 1))
    legend_above(figure, axes)
    return figure


def curves(study: Artifacts) -> Figure:
    figure, (left, right) = panels(2, 3.3)
    for name, curve in study.table("curves").groupby("detector", sort=False):
        style = {"color": colour_of(name), "linewidth": 1.8 if name == "vote" else 1}
        recall, precision = np.r_[0, curve["recall"]], curve["precision"].to_numpy()
        left.stairs(precision, recall, baseline=None, label=in_words(name), **style)
        false_rate = np.r_[0, curve["false_positive_rate"], 1].clip(LEAST_FALSE_RATE)
        right.step(false_rate, np.r_[recall, 1], where="post", **style)
    left.set(xlabel="Recall", ylabel="Precision", xlim=(0, 1), ylim=(0, 1.02))
    right.set(xlabel="False positive rate", ylabel="Recall", xscale="log", ylim=(0, 1.02))
    right.set_xlim(5 * LEAST_FALSE_RATE, 1)
    right.xaxis.set_major_formatter("{x:g}")
    left.grid()
    right.grid()
    legend_above(figure, [left], columns=8)
    return figure


def funnel(study: Artifacts) -> Figure:
    by_detector = study.table("funnel").groupby("detector", sort=False)
    figure, axes = panels(len(by_detector), 1.8, columns=3)
    for panel, (name, steps) in zip(axes, by_detector, strict=True):
        plot_bars(panel, name, steps.set_index("step")["pooled"], "{:,.0f}")
    return figure


def feature_count(study: Artifacts) -> Figure:
    figure, (axes,) = panels(1, 2.9)
    for name, curve in study.table("feature_count").groupby("detector", sort=False):
        counts = curve["features"].clip(1)
        axes.plot(counts, curve["value"], "o-", color=colour_of(name), label=in_words(name))
    axes.set(
        xlabel="Features, K", ylabel="Out-of-fold average precision", xscale="log", ylim=(0, 1)
    )
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.minorticks_off()
    axes.grid()
    legend_above(figure, [axes], columns=8)
    return figure


def attempts(study: Artifacts) -> Figure:
    table = study.table("attempts")
    table = table.reindex(columns=["attempt", "selection", "value", "low", "high"])
    names = list(table["attempt"].unique())
    figure, (axes,) = panels(1, 2.5)
    label_rows(axes, [in_words(name) for name in names])
    for selection, offset in (("nested", -0.5), ("pooled", 0.5)):
        rows = table[(table["selection"] == "pooled") == (selection == "pooled")]
        places = rows["attempt"].map(names.index) + ROW_OFFSET * offset
        plot_intervals(axes, places, rows, **SPLITS["oof", selection])
    mark_reference(axes)
    axes.set_xlabel("Change in average precision")
    legend_above(figure, [axes])
    return figure
