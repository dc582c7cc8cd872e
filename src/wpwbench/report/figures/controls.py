"""Figures of the ablations and of the checks for site effects and leaks."""

from collections.abc import Callable

from matplotlib.figure import Figure

from wpwbench.provenance.artifacts import Artifacts
from wpwbench.report.style import (
    GREY,
    ORANGE,
    ROW_IN,
    label_rows,
    legend_above,
    mark_reference,
    panels,
    plot_intervals,
)
from wpwbench.report.tables import in_words


def differences(analysis: str) -> Callable[[Artifacts], Figure]:
    def draw(study: Artifacts) -> Figure:
        table = study.table(analysis)
        baseline, table = table["variant"][0], table.dropna(subset="difference")
        figure, (axes,) = panels(1, 0.8 + ROW_IN * len(table))
        labels = [in_words(f"{row.detector}, {row.variant}") for row in table.itertuples()]
        plot_intervals(axes, label_rows(axes, labels), table, "difference")
        mark_reference(axes)
        axes.set_xlabel(f"Change in average precision from “{baseline}”")
        return figure

    return draw


def confounding(study: Artifacts) -> Figure:
    by_group = study.table("confounding").query("of == 'group'").groupby("group", sort=False)
    figure, axes = panels(len(by_group), 2.4)
    for panel, (group, rows) in zip(axes, by_group, strict=True):
        plot_intervals(panel, label_rows(panel, list(map(in_words, rows["predictor"]))), rows)
        mark_reference(panel, 0.5)
        panel.set(xlabel=f"AUC for {group}, among true negatives", xlim=(0, 1))
    return figure


def subgroups(study: Artifacts) -> Figure:
    table = study.table("subgroups").query("detector == 'vote'").dropna(subset="value")
    figure, axes = panels(2, 0.9 + ROW_IN * len(table), sharey=True)
    labels = [
        f"{'Age ' if row.column == 'age' else ''}{row.group} ({row.positives} of {row.records:,})"
        for row in table.itertuples()
    ]
    for panel, column in zip(axes, ("", "auc"), strict=True):
        plot_intervals(panel, label_rows(panel, labels), table, column)
    axes[0].set(xlabel="The vote's average precision", xlim=(0, 1))
    axes[1].set(xlabel="Area under the ROC curve", xlim=(None, 1))
    return figure


def transfer(study: Artifacts) -> Figure:
    directions = study.table("transfer").groupby(["source", "target"], sort=False)
    figure, axes = panels(len(directions), 2.5, sharey=True)
    for panel, ((source, target), rows) in zip(axes, directions, strict=True):
        places = label_rows(panel, list(map(in_words, rows["detector"])))
        plot_intervals(panel, places, rows, label="Trained on the source alone")
        joint = {"color": ORANGE, "label": "Trained on both, out of fold"}
        panel.plot(rows["jointly_trained_ap"], places, "x", **joint)
        panel.set(title=f"{source} → {target}", xlim=(0, 1))
        panel.set_xlabel("Average precision in the target")
    legend_above(figure, axes)
    return figure


def permutation(study: Artifacts) -> Figure:
    runs = study.table("permutation", "runs").query("features == 'selection inside'")
    by_detector = runs.groupby("detector", sort=False)
    figure, (axes,) = panels(1, 1.9)
    label_rows(axes, [in_words(name) for name, _ in by_detector])
    for place, (_, aps) in enumerate(by_detector["ap"]):
        true_ap, *shuffled = aps
        style = {"color": GREY, "markersize": 10, "label": "Shuffled labels"}
        axes.plot(shuffled, [place] * len(shuffled), "|", **style)
        axes.plot(true_ap, place, "o", color=ORANGE, label="True labels")
    axes.set(xlabel="Out-of-fold average precision", xscale="log", xlim=(None, 1))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.tick_params(which="minor", labelbottom=False)
    legend_above(figure, [axes])
    return figure
