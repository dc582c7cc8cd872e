"""Drawing a study's figures, and writing its page."""

from pathlib import Path

from wpwbench.analyses.study import Study
from wpwbench.config.study import EvaluationSettings
from wpwbench.provenance.artifacts import Artifacts
from wpwbench.provenance.files import write_bytes
from wpwbench.provenance.log import Entry
from wpwbench.report.figures import draw_all
from wpwbench.report.page import render


def draw_figures(study: str, entry: Entry) -> None:
    artifacts = Artifacts(entry.upstream)
    records = "simulated records" if entry.simulated else "real records"
    paths = []
    for name, content in draw_all(artifacts, f"wpwbench, study {study}: {records}"):
        write_bytes(path := entry.path.with_name(name), content)
        paths.append(path)
    entry.write(
        decision=f"Draw {len(paths) // 2} figures, each as SVG and PNG.",
        rule="A figure is drawn from the results tables alone.",
        results=paths,
        folder="figures",
    )


def write_report(
    study: str,
    plates: int,
    evaluation: EvaluationSettings,
    data_dir: Path,
    page: Path,
    entry: Entry,
) -> None:
    write_bytes(page, render(Study(entry.upstream, evaluation, data_dir), study, plates).encode())
    entry.write(
        decision="Put the verdict, the analyses and the log on one page that needs no other file.",
        rule="Its numbers are those of the results tables and the log.",
        results=[page],
    )
