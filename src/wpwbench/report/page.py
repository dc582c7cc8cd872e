"""The one self-contained page."""

import base64
from dataclasses import dataclass
from typing import Any

import jinja2
import pandas as pd

from wpwbench.analyses.study import Study
from wpwbench.provenance.tables import KEY_COLUMNS
from wpwbench.report import plates
from wpwbench.report.contents import CHAPTERS, Section
from wpwbench.report.figures import FIGURES
from wpwbench.report.tables import as_prose, format_estimate, format_number, in_words, present

SPLITS = {"oof": "Out of fold", "validation": "Fold 9", "test": "Test fold"}
HEADLINE_METRICS = ("ap", "auc")


@dataclass(frozen=True)
class Plate:
    case: Any
    traces: list[plates.Trace]


def render(study: Study, name: str, plate_limit: int) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("wpwbench.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"number": format_number, "in_words": in_words, "prose": as_prose}
    environment.globals |= {"estimate": format_estimate, "paper": plates}
    ran = not study.why_not_run("verdict")
    return environment.get_template("report.html").render(
        name=name,
        entries=study.entries,
        log={
            step: (study.folder(step) / "entry.yaml").read_bytes().decode()
            for step in study.entries
        },
        verdict=study.table("verdict").groupby("topic", sort=False) if ran else [],
        chapters={
            title: [_fill(study, section, plate_limit) for section in sections]
            for title, sections in CHAPTERS.items()
            if sections[0].analysis in study.subjects("analysis")
        },
    )


def _fill(study: Study, section: Section, plate_limit: int) -> dict[str, Any]:
    analysis = section.analysis
    filled = {"section": section, "figures": {}, "tables": [], "plates": [], "cases": 0}
    if study.why_not_run(analysis):
        return filled
    figures = {
        name: base64.b64encode((study.folder("figures") / f"{name}.svg").read_bytes()).decode()
        for name in FIGURES.get(analysis, ())
    }
    table = study.table(analysis)
    shown = present(table.query(section.rows) if section.rows else table, section.value)
    tables = [("Part of the table" if section.rows else "", f"analyses/{analysis}.csv", shown)]
    if analysis == "curves":
        tables = [("", "metrics.csv", present(_headline(study.metrics())))]
    tables += [
        (title, f"analyses/{analysis}_{detail}.csv", present(study.table(analysis, detail)))
        for detail, title in section.details.items()
    ]
    if section.plates:
        cases = study.table(analysis, "cases")
        filled |= {"cases": len(cases), "plates": _draw_plates(study, cases.head(plate_limit))}
    return filled | {"figures": figures, "tables": tables}


def _headline(metrics: pd.DataFrame) -> pd.DataFrame:
    """One row a detector, and one column a split and selection."""
    columns: dict[str, pd.Series] = {}
    wanted = metrics[metrics["metric"].isin(HEADLINE_METRICS)]
    for (metric, split, selection), rows in wanted.groupby(
        ["metric", "split", "selection"], sort=False
    ):
        if metric == "ap" or (split, selection) == ("oof", "nested"):
            name = f"{metric.upper()}, {SPLITS[split].lower()}"
            name += f", {selection}" if split == "oof" else ""
            rows = rows.set_index("detector")
            columns |= {
                name: rows["value"],
                f"{name}_low": rows["low"],
                f"{name}_high": rows["high"],
            }
    return pd.DataFrame(columns).reindex(wanted["detector"].unique()).reset_index()


def _draw_plates(study: Study, cases: pd.DataFrame) -> list[Plate]:
    rows = cases.merge(study.records.reset_index(), on=KEY_COLUMNS)["index"].to_numpy(int)
    return [
        Plate(case, plates.lay_out(signals_mv))
        for case, signals_mv in zip(cases.to_dict("records"), study.signals()[rows], strict=True)
    ]
