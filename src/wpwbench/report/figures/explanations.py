"""Figures of what the models use, and of where the vote goes wrong."""

import numpy as np
from matplotlib.figure import Figure

from wpwbench.analyses.qrs_width import INSTRUMENTS
from wpwbench.provenance.artifacts import Artifacts
from wpwbench.report.style import (
    BLUE,
    GREY,
    ORANGE,
    legend_above,
    panels,
    plot_bars,
)
from wpwbench.report.tables import in_words

GOLDEN_RATIO = (1 + 5**0.5) / 2


def qrs_width(study: Artifacts) -> Figure:
    cases = study.table("errors", "cases")
    figure, axes = panels(len(INSTRUMENTS), 2.6, sharey=True)
    for panel, (instrument, column) in zip(axes, INSTRUMENTS.items(), strict=True):
        for place, (detected, colour) in enumerate([(1, BLUE), (0, ORANGE)]):
            widths_ms = cases[column][cases["detected"] == detected].dropna()
            spread = 0.5 * (np.arange(len(widths_ms)) * GOLDEN_RATIO % 1 - 0.5)
            panel.plot(place + spread, widths_ms, "o", color=colour, alpha=0.6, markeredgewidth=0)
            if len(widths_ms):
                panel.hlines(widths_ms.median(), place - 0.35, place + 0.35, color="black")
        if cases[column].isna().all():
            panel.text(0.5, 0.5, "not run", ha="center", color=GREY, transform=panel.transAxes)
        panel.set_xticks([0, 1], ["Detected", "Missed"])
        panel.set(title=in_words(instrument), xlim=(-0.6, 1.6))
        panel.grid(axis="y")
    axes[0].set(ylabel="QRS width (ms), with the median", ylim=(0, None))
    return figure


def shap(study: Artifacts) -> Figure:
    by_detector = study.table("shap").query("by == 'family'").groupby("detector", sort=False)
    figure, axes = panels(len(by_detector), 1.75, columns=2)
    for panel, (name, families) in zip(axes, by_detector, strict=True):
        plot_bars(panel, name, families.set_index("name")["value"], "{:.0%}")
    return figure


def grad_cam(study: Artifacts) -> Figure:
    profile = study.table("grad_cam")
    figure, (axes,) = panels(1, 2.6)
    axes.plot("time_ms", "value", data=profile, color=ORANGE, label="Grad-CAM: mean and quartiles")
    band = {"color": ORANGE, "alpha": 0.15, "linewidth": 0, "label": None}
    axes.fill_between("time_ms", "lower_quartile", "upper_quartile", data=profile, **band)
    axes.plot("time_ms", "relative_rms", data=profile, color="black", label="RMS across leads")
    axes.set(xlabel="Time from the beat's anchor (ms)", ylabel="Share of the peak", ylim=(0, 1.05))
    axes.grid()
    legend_above(figure, [axes])
    return figure
