"""Chapman-Shaoxing-Ningbo (Zheng et al., 2020)."""

from pathlib import Path

import pandas as pd

from wpwbench.config.study import CorpusSettings
from wpwbench.corpora.challenge_headers import catalogue_from_headers

RELEASE = "ecg-arrhythmia/1.0.0"
TABLES = "WFDBRecords/*/*/*.hea"


def read_catalogue(folder: Path, settings: CorpusSettings) -> pd.DataFrame:
    return catalogue_from_headers(folder, folder.glob(TABLES))
