"""The Chapman-Shaoxing records of the PhysioNet Challenge 2021 (Reyna et al., 2021)."""

from pathlib import Path

import pandas as pd

from wpwbench.config.study import CorpusSettings
from wpwbench.corpora.challenge_headers import catalogue_from_headers

RELEASE = "challenge-2021/1.0.3"
TABLES = "training/chapman_shaoxing/*/*.hea"


def read_catalogue(folder: Path, settings: CorpusSettings) -> pd.DataFrame:
    return catalogue_from_headers(folder, folder.glob(TABLES))
