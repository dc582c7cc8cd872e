"""What all figures share: sizes, colours, and the plot of estimates with intervals."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from wpwbench.report.tables import in_words

# A journal's two columns.
WIDTH_IN = 7.2
ROW_IN = 0.19
PARAMETERS: dict[Any, Any] = {
    "font.size": 8,
    "axes.titlesize": 8.5,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.linewidth": 0.6,
    "axes.axisbelow": True,
    "grid.color": "0.9",
    "grid.linewidth": 0.5,
    "legend.frameon": False,
    "legend.fontsize": 7.5,
    "lines.linewidth": 1.3,
    "lines.markersize": 4,
    # Names of devices and corpora are text, whatever they hold.
    "text.parse_math": False,
    # Without a salt, the ids in an SVG are random.
    "svg.hashsalt": "wpwbench",
}
# Okabe and Ito's colours, which stay apart under colour blindness.
BLUE, ORANGE, GREEN, PINK = "#0072B2", "#D55E00", "#009E73", "#CC79A7"
GREY = "#777777"
_COLOURS = {
    "m1": "#8C510A",
    "m2": "#56B4E9",
    "m3": GREEN,
    "m4": BLUE,
    "m5": PINK,
    "m6": GREY,
    "m7": ORANGE,
    "vote": "#000000",
}


def colour_of(detector: str) -> str:
    return _COLOURS.get(detector, "#6A3D9A")


def panels(count: int, height_in: float, columns: int = 0, **options: Any) -> tuple[Figure, list]:
    """`height_in` is that of one row of panels."""
    columns = min(columns or count, count)
    rows = -(-count // columns)
    figure = Figure((WIDTH_IN, rows * height_in), layout="constrained")
    axes = list(figure.subplots(rows, columns, squeeze=False, **options).flat)
    for spare in axes[count:]:
        spare.remove()
    return figure, axes[:count]


def plot_intervals(
    axes: Axes, places: Any, table: pd.DataFrame, column: str = "", **style: Any
) -> None:
    """One estimate a row of the plot, as a point on the line of its interval."""
    names = (column, f"{column}_low", f"{column}_high") if column else ("value", "low", "high")
    value, low, high = (table[name].to_numpy(float) for name in names)
    style = {"color": BLUE, "marker": "o"} | style
    axes.hlines(places, low, high, color=style["color"], linewidth=1.1)
    axes.plot(value, places, linestyle="", clip_on=False, **style)


def label_rows(axes: Axes, labels: Sequence[str]) -> np.ndarray:
    """Name the rows from the top down, and return their places."""
    places = np.arange(len(labels))
    axes.set_yticks(places, labels)
    axes.set_ylim(max(len(labels), 1) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x")
    return places


def plot_bars(axes: Axes, detector: str, lengths: pd.Series, number_format: str) -> None:
    """One detector's bars, named by the index. Each carries its number, so there is no scale."""
    places = label_rows(axes, list(map(in_words, lengths.index)))
    bars = axes.barh(places, lengths.to_numpy(), color=colour_of(detector))
    axes.bar_label(bars, fmt=number_format, padding=2, fontsize=7)
    axes.set(title=in_words(detector), xticks=[], xlim=(0, 1.35 * lengths.max()))
    axes.spines["bottom"].set_visible(False)


def mark_reference(axes: Axes, at: float = 0) -> None:
    axes.axvline(at, color="black", linewidth=0.7, linestyle=(0, (3, 2)))


def legend_above(figure: Figure, axes: Sequence[Axes], columns: int = 4) -> None:
    entries: dict[str, Any] = {}
    for each in axes:
        handles, labels = each.get_legend_handles_labels()
        entries |= dict(zip(labels, handles, strict=True))
    figure.legend(entries.values(), entries, loc="outside upper center", ncols=columns)
