"""A release's files: WFDB records, and the checksums of all that is written."""

import hashlib
import struct
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

import numpy as np

from wpwbench.ecg.canonical import LEADS, RATE_HZ

NOTICE = "Simulated ECG, not from a person"
MATLAB_INT16 = 30


@dataclass(frozen=True)
class Dialect:
    """How one corpus spells its records."""

    suffix: str
    sample_format: str
    gain: str
    leads: Sequence[str] = LEADS


def header_text(
    name: str, signals_uv: np.ndarray, dialect: Dialect, comments: Sequence[str] = ()
) -> str:
    signal_format = f"{name}{dialect.suffix} {dialect.sample_format} {dialect.gain} 16 0"
    firsts, checksums = signals_uv[:, 0].tolist(), signals_uv.sum(axis=1, dtype=np.int16).tolist()
    lines = [f"{name} {len(signals_uv)} {RATE_HZ} {signals_uv.shape[1]}"]
    for first, checksum, lead in zip(firsts, checksums, dialect.leads, strict=True):
        lines.append(f"{signal_format} {first} {checksum} 0 {lead}")
    lines += [f"#{comment}" for comment in (*comments, f" {NOTICE}")]
    return "\n".join(lines) + "\n"


@dataclass(frozen=True)
class Release:
    root: Path
    checksums: TextIO

    def write(self, path: str, chunks: Iterable[bytes]) -> None:
        target = self.root / path
        target.parent.mkdir(parents=True, exist_ok=True)
        digest = hashlib.sha256()
        with target.open("wb") as file:
            for chunk in chunks:
                file.write(chunk)
                digest.update(chunk)
        self.checksums.write(f"{digest.hexdigest()} {path}\n")

    def write_lines(self, path: str, lines: Iterable[str]) -> None:
        self.write(path, (f"{line}\n".encode() for line in lines))

    def write_record(
        self, stem: str, header: str, signals_uv: np.ndarray, dialect: Dialect
    ) -> None:
        preamble = b""
        if dialect.suffix == ".mat":
            # MATLAB v4: type, rows, columns, no imaginary part, and the variable's name.
            preamble = struct.pack("<5i4s", MATLAB_INT16, *signals_uv.shape, 0, 4, b"val")
        self.write(f"{stem}.hea", [header.encode()])
        self.write(stem + dialect.suffix, [preamble, signals_uv.astype("<i2").tobytes("F")])


@contextmanager
def open_release(root: Path) -> Iterator[Release]:
    root.mkdir(parents=True, exist_ok=True)
    with (root / "SHA256SUMS.txt").open("w", encoding="ascii", newline="\n") as checksums:
        yield Release(root, checksums)
