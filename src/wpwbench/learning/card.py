"""The model card: what a bundle learnt from, how well it did, and where it stops."""

import textwrap
from collections.abc import Iterable

import pandas as pd
from pydantic import BaseModel

WIDTH = 100
SPLITS = {"oof": "folds 1-8", "validation": "fold 9"}


class TrainingCorpus(BaseModel):
    name: str
    credit: str
    records: int
    positives: int
    positive_patients: int


class Figure(BaseModel):
    """A row of the study's `metrics.csv`, under nested selection."""

    detector: str
    split: str
    metric: str
    value: float
    low: float
    high: float


class LevelCounts(BaseModel):
    """A row of the study's `levels.csv`: the records at this level or above."""

    level: str
    split: str
    tp: int
    fp: int
    fn: int
    tn: int


class ModelCard(BaseModel):
    study: str
    simulated: bool
    use: str
    label_rule: dict[str, float]
    training_data: list[TrainingCorpus]
    figures: list[Figure]
    level_counts: list[LevelCounts]
    limits: list[str]
    # The size of the archive that took the place of the training records as the reference.
    recalibrated_on_records: int | None = None

    def text(self) -> str:
        data = "simulated" if self.simulated else "real"
        codes = ", ".join(f"{code} at {at:g}" for code, at in self.label_rule.items())
        corpora = [
            f"{each.name}: {each.records:,} records, {each.positives:,} positive, from "
            f"{each.positive_patients:,} positive patients. {each.credit}"
            for each in self.training_data
        ]
        sections = {
            f"Model of study {self.study}, trained on {data} records": _bullets([self.use]),
            "Training data (folds 1-8)": _bullets(
                [*corpora, f"Positive: a diagnosis at its likelihood or above, of {codes}."]
            ),
            "Nested figures on records left out of the fit, with 95% intervals": self._figures(),
            "Records left out of the fit, at each level or above": self._levels(),
            "Limits": _bullets(self.limits),
        }
        if self.recalibrated_on_records:
            sections = {"Recalibrated": _bullets([self._recalibration()])} | sections
        return "\n".join(f"{title}\n{body}\n" for title, body in sections.items())

    def _recalibration(self) -> str:
        return (
            f"The reference is an unlabelled archive of {self.recalibrated_on_records:,} "
            "recordings. A percentile or a level is a rank in that archive and nothing more: some "
            "recordings rank high whether or not any is positive. The figures below were measured "
            "before recalibration, and their precisions do not carry over."
        )

    def _figures(self) -> str:
        return _table(
            {
                "records": SPLITS[row.split],
                "detector": row.detector,
                "metric": row.metric.upper(),
                "value": f"{row.value:.3f} ({row.low:.3f} to {row.high:.3f})",
            }
            for row in self.figures
        )

    def _levels(self) -> str:
        return _table(
            {
                "records": SPLITS[row.split],
                "level": row.level,
                "flagged": f"{row.tp + row.fp:,} of {row.tp + row.fp + row.fn + row.tn:,}",
                "positives found": f"{row.tp:,} of {row.tp + row.fn:,}",
            }
            for row in self.level_counts
        )


def _bullets(sentences: list[str]) -> str:
    return "\n".join(
        textwrap.fill(each, WIDTH, initial_indent="- ", subsequent_indent="  ")
        for each in sentences
    )


def _table(rows: Iterable[dict[str, str]]) -> str:
    return textwrap.indent(pd.DataFrame(rows).to_string(index=False), "  ")
