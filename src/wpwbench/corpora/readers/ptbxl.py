"""PTB-XL (Wagner et al., 2020), which comes with patient ids and ten stratified folds."""

import ast
from pathlib import Path

import pandas as pd

from wpwbench.config.study import CorpusSettings
from wpwbench.errors import InputError
from wpwbench.provenance.foreign_tables import ForeignTable

RELEASE = "ptb-xl/1.0.3"
TABLES = "ptbxl_database.csv"
FILE_COLUMNS = {100: "filename_lr", 500: "filename_hr"}
DESCRIPTIVE_COLUMNS = ["age", "sex", "device", "validated_by_human"]
TRUTH_VALUES = {"true": 1, "1": 1, "false": 0, "0": 0}
# Ages over 89 are stored as 300.
MAX_AGE_YEARS = 89


def read_catalogue(folder: Path, settings: CorpusSettings) -> pd.DataFrame:
    file_column = FILE_COLUMNS[settings.rate_hz]
    required = ["ecg_id", "patient_id", "scp_codes", "strat_fold", file_column]
    table = ForeignTable(folder / TABLES, required, DESCRIPTIVE_COLUMNS)
    rows = table.rows = table.rows.reindex(columns=required + DESCRIPTIVE_COLUMNS).astype("str")
    age_years = table.numbers("age")
    return pd.DataFrame(
        {
            "record_id": table.integers("ecg_id").astype(str),
            "patient_id": table.integers("patient_id").astype(str),
            "header": rows[file_column] + ".hea",
            "signal": rows[file_column] + ".dat",
            "diagnoses": [_diagnoses(codes, table.path) for codes in rows["scp_codes"]],
            "age_years": age_years.where(age_years <= MAX_AGE_YEARS),
            "sex": table.numbers("sex").map({0: "male", 1: "female"}),
            # `CS100    3` is a model and a unit number.
            "device": rows["device"].str.extract(r"(\S+)", expand=False),
            "validated": rows["validated_by_human"].str.lower().map(TRUTH_VALUES),
            "fold": table.integers("strat_fold"),
        }
    )


def read_reports(folder: Path) -> pd.Series:
    """The text by record id. It names diagnoses, so it is a label."""
    table = ForeignTable(folder / TABLES, ["ecg_id"], ["report"])
    if "report" not in table.rows:
        raise InputError(f"{table.path}: has no column `report`")
    return table.rows["report"].fillna("").set_axis(table.integers("ecg_id").astype(str))


def _diagnoses(scp_codes: str, path: Path) -> str:
    try:
        likelihoods = ast.literal_eval(scp_codes)
        return " ".join(f"{code.upper()}:{value:g}" for code, value in likelihoods.items())
    except (ValueError, SyntaxError, AttributeError, TypeError) as error:
        raise InputError(f"{path}: scp_codes {scp_codes!r} is not like {{'WPW': 100.0}}") from error
