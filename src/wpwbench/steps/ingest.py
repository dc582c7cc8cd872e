"""Reading the development records into shards, and logging the filter that they pass."""

from dataclasses import astuple
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import signal

from wpwbench.config.signal import FilterSettings
from wpwbench.corpora.faults import count_faults, fault_table
from wpwbench.corpora.records import read_records, signal_sources
from wpwbench.ecg.canonical import RATE_HZ
from wpwbench.ecg.filtering import design_filter
from wpwbench.ecg.store import write_shard
from wpwbench.provenance.files import atomic, read_json, write_json
from wpwbench.provenance.log import Entry
from wpwbench.provenance.tables import write_table

RESPONSE_FREQUENCIES_HZ = (0.1, 0.25, 0.5, 1, 5, 10, 20, 30, 40, 50, 60, 75, 100)


def ingest_shard(
    records: Path, data_dir: Path, shard: int, shards: int, signals: Path, faults: Path
) -> None:
    table = read_records([records], "development")
    table = table.iloc[np.array_split(np.arange(len(table)), shards)[shard]]
    with atomic(signals) as scratch:
        found = write_shard(scratch, signal_sources(table, data_dir))
    write_json(faults, [[astuple(fault) for fault in record] for record in found])


def log_ingest(
    records: Path, signals: list[Path], faults: list[Path], table: Path, entry: Entry
) -> None:
    development = read_records([records], "development")
    found = fault_table(development, [record for shard in faults for record in read_json(shard)])
    write_table(table, found)
    entry.write(
        decision=f"Store the {len(development):,} records of folds 1-9 as 12 leads, 10 s, 500 Hz. "
        "No signal of the test fold is opened.",
        rule="Leads are matched by name and converted by unit. Gaps are bridged before filtering. "
        "An unreadable record keeps its place, with every feature missing.",
        counts=count_faults(development, found),
        results=[table],
        working_files={"signals": signals},
    )


def log_filter(filter: FilterSettings, response: Path, entry: Entry) -> None:
    sections, _ = design_filter(filter)
    _, one_pass = signal.freqz_sos(sections, np.array(RESPONSE_FREQUENCIES_HZ), fs=RATE_HZ)
    gain = np.abs(one_pass) ** (2 if filter.phase == "zero" else 1)
    table = pd.DataFrame({"frequency_hz": RESPONSE_FREQUENCIES_HZ, "gain": gain.round(6)})
    write_table(response, table, simulated=entry.simulated)
    entry.write(
        decision=f"Pass every lead through a {filter.phase}-phase Butterworth band-pass."
        if filter.band_hz
        else "Leave the signals unfiltered.",
        rule="Signals are stored unfiltered and filtered in double precision as they are read.",
        results=[response],
    )
