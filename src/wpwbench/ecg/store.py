"""Unfiltered signals in shards of whole microvolts: a quarter the size of doubles, and exact
for the corpora's own 500 Hz samples."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from wpwbench.ecg.canonical import LEADS, SAMPLES
from wpwbench.ecg.recording import Fault, UnreadableRecordError
from wpwbench.ecg.wfdb_reader import read_wfdb
lazy from wpwbench.ecg.user_files import UserFile

UV_PER_MV = 1000
LIMIT_UV = np.iinfo(np.int16).max
RECORD_SHAPE = (len(LEADS), SAMPLES)
UNREADABLE = "unreadable, "

# A corpus's WFDB header, or a file that a manifest lists.
type Source = Path | UserFile


def read_microvolts(source: Source) -> tuple[np.ndarray, list[Fault]]:
    """A record as it is stored. An unreadable one keeps its place, with every lead zero."""
    if isinstance(source, Path):
        try:
            recording = read_wfdb(source)
        except UnreadableRecordError as error:
            detail = error.detail.replace(str(source.absolute().parent), ".")
            return np.zeros(RECORD_SHAPE, np.int16), [Fault(UNREADABLE + error.cause, detail)]
    else:
        recording = source.read()
    signals_uv, faults = recording.signals_mv * UV_PER_MV, list(recording.faults)
    peak_uv = max(signals_uv.max(), -signals_uv.min())
    if peak_uv > LIMIT_UV + 0.5:
        faults.append(Fault("clipped at 32.767 mV", f"{peak_uv / UV_PER_MV:.1f} mV"))
        signals_uv.clip(-LIMIT_UV, LIMIT_UV, out=signals_uv)
    return np.rint(signals_uv, out=signals_uv).astype(np.int16), faults


def write_shard(path: Path, sources: Sequence[Source]) -> list[list[Fault]]:
    """Store records end to end, with no header of the shard's own. Returns each one's faults."""
    faults = []
    with path.open("wb") as shard:
        for source in sources:
            signals_uv, record_faults = read_microvolts(source)
            shard.write(signals_uv.astype("<i2", copy=False).data)
            faults.append(record_faults)
    return faults


class StoredSignals:
    """Rows of several shards as one array in mV, read from disk only when indexed."""

    RECORD_BYTES = 2 * len(LEADS) * SAMPLES

    def __init__(self, shards: Sequence[Path]) -> None:
        self._shards = shards
        sizes = [shard.stat().st_size // self.RECORD_BYTES for shard in shards]
        self._starts = np.cumsum([0, *sizes])

    def __len__(self) -> int:
        return int(self._starts[-1])

    def __getitem__(self, rows: np.ndarray) -> np.ndarray:
        signals_uv = np.empty((len(rows), *RECORD_SHAPE), "<i2")
        shards = np.searchsorted(self._starts, rows, side="right") - 1
        for target, row, shard in zip(signals_uv, rows, shards, strict=True):
            with self._shards[shard].open("rb", buffering=0) as file:
                file.seek((row - self._starts[shard]) * self.RECORD_BYTES)
                file.readinto(target.data)
        return signals_uv / UV_PER_MV


def in_batches(rows: np.ndarray, size: int = 16) -> Iterator[np.ndarray]:
    """Few enough records at a time that their intermediate arrays stay in the cache."""
    for start in range(0, len(rows), size):
        yield rows[start : start + size]
