import numpy as np
import pandas as pd
import pytest

from wpwbench.ecg.canonical import LEADS
from wpwbench.ecg.formats.reading import ReadOptions, read_traces
from wpwbench.ecg.recording import UnreadableRecordError
from wpwbench.errors import InputError

MV = np.random.default_rng(0).normal(0, 0.5, (1800, 12)).round(3)
PLAIN = pd.DataFrame(MV, columns=LEADS)
TIMES_S = np.arange(len(MV)) / 360
BOTH, RATE, UNIT, NEITHER = (
    ReadOptions(360, "mV"),
    ReadOptions(360),
    ReadOptions(unit="mV"),
    ReadOptions(),
)
WRONG = ReadOptions(500, "V")


def text(table=PLAIN, **options):
    return table.to_csv(**{"index": False} | options)


def timed(heading, times, table=PLAIN, **options):
    return text(pd.concat([pd.Series(times, name=heading), table], axis=1), **options)


@pytest.fixture
def read(tmp_path):
    def read_text(content, options):
        (tmp_path / "a.csv").write_bytes(content.encode())
        return read_traces(tmp_path / "a.csv", options)

    return read_text


CLOCK = pd.Timestamp("2020-01-01 23:59:58") + pd.to_timedelta(TIMES_S, "s").round("ms")
MICROVOLTS = (PLAIN * 1000).round().astype(int)
SAVED = {
    "semicolons": (text(sep=";", decimal=","), BOTH),
    "tabs": (text(sep="\t"), BOTH),
    "quoted decimal commas": (text(decimal=","), BOTH),
    "windows": ("\ufeffsep=;\r\n" + text(sep=";", lineterminator="\r\n"), BOTH),
    "titles": ("Ward 3; bed 2, lead I loose\n\nLead,II\n" + text(), BOTH),
    "empty rows": (text().replace("\n", "\n,,,\n\n", 9) + ",,,,\n", BOTH),
    "trailing separators": (text().replace("\n", ",\n").replace(",\n", "\n", 1), BOTH),
    "index": (text(index=True), BOTH),
    "other columns": (text(PLAIN.assign(Resp=1.5, note="at rest")), BOTH),
    "seconds": (timed("Time", TIMES_S.round(3)), UNIT),
    "coarse seconds": (timed("t", TIMES_S.round(2)), UNIT),
    "milliseconds": (timed("time", (TIMES_S * 1000).round() + 1.6e12), UNIT),
    "clock": (timed("timestamp", CLOCK), UNIT),
    "counted time": (timed("time", np.arange(len(MV))), BOTH),
    "headings": (timed("time_ms", TIMES_S * 1000, MICROVOLTS.add_suffix(" [µV]")), WRONG),
    "suffixes": (text(PLAIN.add_prefix("lead_").add_suffix("_mV")), RATE),
    "row of units": (text(MICROVOLTS).replace("\n", "\n" + "'uV'," * 11 + "'uV'\n", 1), RATE),
    "stated above": ("Low-pass 150 Hz\nSampling rate,360 Hz\nUnit: mV\n" + text(), WRONG),
    "filter above": ("ECG at 360Hz\nFilter: 150 Hz\n" + text(), BOTH),
    "no final newline": (text(float_format="%.3f", decimal=",")[:-1], BOTH),
    "numpy": ("# " + text(), BOTH),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_csv_as_people_save_it_gives_the_same_signal(read, name):
    traces = read(*SAVED[name])
    assert (traces.leads, traces.rate_hz) == (LEADS, 360)
    mv_per_unit = {"mV": 1, "uV": 1e-3}[traces.units[0]]
    np.testing.assert_allclose(traces.values.T * mv_per_unit, MV, atol=1e-12)


GROUPED = MICROVOLTS.map("{:,}".format)
REFUSED = {
    "needs --rate-hz and --unit": (text(), NEITHER),
    "needs --unit:": (timed("time", TIMES_S), NEITHER),
    "needs --rate-hz:": (timed("time", np.arange(len(MV))), UNIT),
    "uneven times: .* row 902": (timed("time", TIMES_S + (TIMES_S >= 2.5)), BOTH),
    "unsupported rate: .* 1 Hz": (timed("time (s)", np.arange(len(MV))), BOTH),
    "conflicting rates": ("fs = 500\n" + timed("time", TIMES_S), BOTH),
    "360 Hz against the file's 250 Hz": ("Resting ECG, 250 Hz\n" + text(), BOTH),
    "truncated file": (text(float_format="%.3f")[:-2], BOTH),
    "no lead names": (text(header=False), BOTH),
    "repeated lead: .* V5": (text().replace("V6", "v5"), BOTH),
    r"row 1802: V6 \(off\) is not a number": (text() + "0," * 11 + "off\n", BOTH),
    "row 2 has more cells": (text().replace(".", ","), BOTH),
    "ambiguous numbers": (text(GROUPED, sep=";"), BOTH),
    r"\d,\d{3}\) is not a number": (text(GROUPED), BOTH),
    "too large: .* cells": ("I" + "," * 900 + "\n" + "1\n" * 30_000, BOTH),
    "no signal": (text(PLAIN[:0]), BOTH),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_csv_that_would_need_a_guess_is_refused(read, message):
    with pytest.raises(UnreadableRecordError, match=message):
        read(*REFUSED[message])


def test_a_row_of_missing_samples_keeps_its_place_in_time(read):
    with_gap = PLAIN.drop(index=[5, 6]).reindex(PLAIN.index)
    np.testing.assert_array_equal(read(text(with_gap, na_rep="NaN"), BOTH).values.T, with_gap)


def test_an_option_cannot_turn_counts_into_millivolts(read):
    with pytest.raises(UnreadableRecordError, match="unknown unit: 'counts'"):
        read(text(MICROVOLTS.add_suffix(" (counts)")), BOTH).to_recording()


@pytest.mark.parametrize("options", [{"rate_hz": 50}, {"rate_hz": float("nan")}, {"unit": "mm"}])
def test_impossible_options_are_refused_at_once(options):
    with pytest.raises(InputError, match="give"):
        ReadOptions(**options)
