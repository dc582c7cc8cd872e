"""The delineation benchmark."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from wpwbench.provenance.artifacts import Artifacts
from wpwbench.provenance.tables import KEY_COLUMNS
from wpwbench.report.style import (
    BLUE,
    GREEN,
    GREY,
    ORANGE,
    ROW_IN,
    label_rows,
    panels,
    plot_intervals,
)
from wpwbench.report.tables import in_words

FAMILY_COLOURS = {"unet": ORANGE, "vit": BLUE}
METRICS = {
    "miou": "mIoU",
    "interval_error_ms": "Interval error (ms)",
    "sensitivity_40_ms": "Sensitivity within 40 ms",
}
WAVE_COLOURS = {"p": GREEN, "qrs": BLUE}
CASES_PER_ROW, MAX_CASES = 6, 60


def wave_metrics(study: Artifacts) -> Figure:
    by_set = study.table("wave_metrics").groupby("test_set", sort=False)
    sizes = by_set.size().tolist()
    figure, axes = panels(
        len(METRICS) * len(sizes),
        0.7 * ROW_IN * np.mean(sizes) + 0.35,
        len(METRICS),
        sharex="col",
        sharey="row",
        height_ratios=sizes,
    )
    for row, (name, table) in zip(np.reshape(axes, (len(sizes), -1)), by_set, strict=True):
        colours = table["method"].str.split().str[0].map(FAMILY_COLOURS).fillna(GREY).to_numpy()
        for panel, (metric, label) in zip(row, METRICS.items(), strict=True):
            places = label_rows(panel, list(map(in_words, table["method"])))
            for colour in dict.fromkeys(colours):
                shown = colours == colour
                plot_intervals(panel, places[shown], table[shown], metric, color=colour)
            panel.tick_params(labelsize=7)
            panel.set_xlabel(label if panel.get_subplotspec().is_last_row() else "")
        corpus, _, patients = name.partition(",")
        row[0].set_title(f"{in_words(corpus)},{patients} ({table['patients'].iloc[0]} patients)")
    return figure


def wpw_marks(study: Artifacts) -> Figure:
    """Each lead is scaled to its own height. Shading is the U-Net's, and bars are NeuroKit2's."""
    marks = study.table("wpw_marks").set_index([*KEY_COLUMNS, "lead", "delineator"])
    traces = study.table("wpw_marks", "traces_uv").set_index([*KEY_COLUMNS, "lead"])
    times_ms = traces.columns.astype(int)
    cases = list(traces.groupby(KEY_COLUMNS, sort=False))[:MAX_CASES]
    figure, axes = panels(len(cases), 1.05, CASES_PER_ROW, sharex=True)
    for panel, ((_, record_id), leads) in zip(axes, cases, strict=True):
        for place, (key, trace_uv) in enumerate(leads.iterrows()):
            floor = -1.25 * place
            scaled = (trace_uv - trace_uv.min()) / max(np.ptp(trace_uv), 1)
            panel.plot(times_ms, floor + scaled.to_numpy(), color="black", linewidth=0.6)
            for wave, colour in WAVE_COLOURS.items():
                ends = [f"{wave}_onset_ms", f"{wave}_offset_ms"]
                learned, other = (marks.loc[*key, name][ends] for name in ("learned", "neurokit"))
                panel.fill_between(learned, floor, floor + 1, color=colour, alpha=0.25, linewidth=0)
                if wave == "qrs":
                    panel.plot(other.to_numpy(), [floor - 0.1] * 2, color=ORANGE, linewidth=1.4)
        panel.set(xlim=times_ms[[0, -1]], yticks=[], xticks=[-200, 0, 200])
        panel.set_title(record_id, fontsize=6.5, fontweight="normal", pad=1)
        panel.tick_params(labelsize=6, length=2)
        panel.spines["left"].set_visible(False)
    legend = [
        Patch(color=c, alpha=0.25, label=f"{w.upper()}, U-Net") for w, c in WAVE_COLOURS.items()
    ]
    legend.append(Patch(color=ORANGE, label="QRS, NeuroKit2"))
    title = "Model-labelled marks in lead II (above) and V5; time in ms"
    figure.legend(handles=legend, loc="outside upper center", ncols=3, title=title)
    return figure
