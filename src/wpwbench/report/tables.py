"""From a results table to the text of its cells. An estimate and its interval share a cell."""

import re
from dataclasses import dataclass
from numbers import Real
from typing import Any

import pandas as pd

WORDS = {
    **{
        word: word.upper()
        for word in ("ap", "auc", "sd", "qrs", "pr", "qt", "cv", "oof", "id", "r")
    },
    **{word: word.upper() for word in ("ppv", "wpw", "mae", "ludb", "qtdb")},
    "miou": "mIoU",
    "iou": "IoU",
    "unet": "U-Net",
    "vit": "ViT",
    "moco": "MoCo",
    "ecgdeli": "ECGdeli",
    "dwt": "NeuroKit2 dwt",
    "cwt": "NeuroKit2 cwt",
    "prominence": "NeuroKit2 prominence",
    "wilcoxon": "Wilcoxon",
    "sds": "SDs",
    "holm": "Holm",
    "p99": "99th percentile",
    "mv": "mV",
    "hz": "Hz",
    "percent": "%",
}
# Columns whose cells are the project's own identifiers, and not text from a corpus.
IDENTIFIERS = {"detector", "predictor", "measure", "step", "arm", "level", "variant", "split"}
IDENTIFIERS |= {"method", "against", "pretraining", "fine_tuning", "part", "metric"}


@dataclass(frozen=True)
class Table:
    headings: list[str]
    is_numeric: list[bool]
    rows: list[list[str]]


def _spell_out(identifier: str) -> str:
    return " ".join(WORDS.get(word, word) for word in re.split("[_ ]", identifier))


def in_words(identifier: str) -> str:
    text = _spell_out(identifier)
    return text if text == "p" or text.startswith("mIoU") else text[:1].upper() + text[1:]


def as_prose(text: str) -> str:
    """A sentence of the log, with identifiers and minus signs as the page has them."""
    words = (_spell_out(word) if "_" in word else word for word in text.split(" "))
    text = re.sub(r"\bm(?=\d\b)", "M", " ".join(words))
    return re.sub(r"(?<=[ (])-(?=\d)", "\N{MINUS SIGN}", text)


def format_number(number: Any) -> str:
    if pd.isna(number):
        return ""
    if not isinstance(number, Real):
        return str(number)
    value = float(number)
    if value.is_integer() or abs(value) >= 100:
        text = f"{value:,.0f}"
    else:
        text = f"{value:.2g}" if abs(value) < 0.01 else f"{value:.{3 if abs(value) < 10 else 1}f}"
    return text.replace("-", "\N{MINUS SIGN}")


def format_estimate(value: float, low: float, high: float) -> str:
    if pd.isna(low):
        return format_number(value)
    size = max(abs(value), abs(low), abs(high))
    decimals = 4 if 0 < size < 0.01 else 3 if size <= 1 else 1
    text = "{1:.{0}f} ({2:.{0}f} to {3:.{0}f})".format(decimals, value, low, high)
    return text.replace("-", "\N{MINUS SIGN}")


def present(table: pd.DataFrame, value_heading: str = "") -> Table:
    table = table.dropna(axis=1, how="all") if len(table) else table
    columns, bounds = {}, set()
    for name in table:
        if name in bounds:
            continue
        low, high = ("low", "high") if name == "value" else (f"{name}_low", f"{name}_high")
        if low in table and high in table:
            bounds |= {low, high}
            cells = [format_estimate(*row) for row in table[[name, low, high]].to_numpy()]
        else:
            cells = [format_number(cell) for cell in table[name]]
        columns[name] = list(map(in_words, cells)) if name in IDENTIFIERS else cells
    return Table(
        [
            value_heading if name == "value" and value_heading else in_words(name)
            for name in columns
        ],
        [pd.api.types.is_numeric_dtype(table[name]) for name in columns],
        [list(row) for row in zip(*columns.values(), strict=True)],
    )
