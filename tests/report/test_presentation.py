import re

import numpy as np
import pandas as pd
import pytest

from wpwbench.report.contents import CHAPTERS
from wpwbench.report.plates import UNITS_PER_MM, lay_out
from wpwbench.report.tables import as_prose, present
from wpwbench.steps.planning.analyses import ANALYSES
from wpwbench.steps.planning.delineation import DELINEATION


def test_every_analysis_has_one_section():
    shown = [section.analysis for sections in CHAPTERS.values() for section in sections]
    assert sorted(shown) == sorted(ANALYSES + DELINEATION)


def test_an_estimate_shares_a_cell_with_its_interval():
    table = pd.DataFrame(
        {"detector": ["m4", "vote"], "value": [0.7234, 0.5], "low": [0.6, np.nan]}
        | {"high": [0.8, np.nan], "p": [2.2e-6, 1], "records": [17418, 3], "not_run": np.nan}
    )
    shown = present(table, "AP")
    assert shown.headings == ["Detector", "AP", "p", "Records"]
    assert shown.rows[0] == ["M4", "0.723 (0.600 to 0.800)", "2.2e\N{MINUS SIGN}06", "17,418"]
    assert shown.rows[1] == ["Vote", "0.500", "1", "3"]


def test_a_sentence_of_the_log_reads_as_prose():
    found = as_prose("m4's qrs_proxy_ms falls by -0.1 on folds 1-8.")
    assert found == "M4's QRS proxy ms falls by \N{MINUS SIGN}0.1 on folds 1-8."


def test_a_plate_is_25_mm_a_second_and_10_mm_a_millivolt():
    signals_mv = np.zeros((12, 5000))
    # In V2, the second row's third column: 1.5 mV from 6 s to 6.2 s.
    signals_mv[7, 3000:3100] = 1.5
    traces = lay_out(signals_mv)
    assert [trace.lead for trace in traces if trace.baseline == traces[1].baseline] == [
        *("II", "aVL", "V2", "V5")
    ]
    points_mm = np.reshape(re.findall(r"-?\d+", traces[7].path), (-1, 2)).astype(int).cumsum(axis=0)
    points_mm = (points_mm - [traces[0].x, traces[7].baseline]) / UNITS_PER_MM
    raised = points_mm[points_mm[:, 1] != 0]
    assert set(raised[:, 1]) == {-15}
    assert raised[[0, -1], 0] == pytest.approx([150, 155], abs=0.11)
