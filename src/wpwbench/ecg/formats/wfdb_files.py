"""The files of a WFDB record, under the names that they have and the names that wfdb accepts."""

import errno
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path

# Challenge 2021 record lines may carry a file extension and a date such as 05-May-2020. wfdb
# rejects both, and neither bears on the signal.
CHALLENGE_RECORD_LINE = re.compile(
    rb"\A([\w-]+)(?:\.mat)?( \d+ \d+ \d+) \d\d-[A-Za-z]{3}-\d{4}[^\r\n]*"
)
MAX_LINE_BYTES = 1000
# A name ends where the numbers start, so it may hold spaces.
RECORD_NAME = re.compile(
    rb"\A.+?(?=(?:/\d+)? \d+ [\d./()e+-]+ \d+(?: \S+:\S+(?: \S+)?)?\Z)|\A[^ /]+"
)
SIGNAL_FILE = re.compile(rb"\A[^/]{1,255}?\.[A-Za-z]\w*(?= \d)|\A[^ ]+")


def with_suffix_in_any_case(stem: Path, suffix: str) -> Path | None:
    for letters in product(*(dict.fromkeys((each.lower(), each.upper())) for each in suffix)):
        if (path := Path(f"{stem}{''.join(letters)}")).is_file():
            return path
    return None


class RecordFiles:
    """A header, and the signal files that it names."""

    def __init__(self, header: Path) -> None:
        self._header = header
        text = header.read_bytes().removeprefix(b"\xef\xbb\xbf")
        lines = [b" ".join(line[:MAX_LINE_BYTES].split()) for line in text.splitlines()]
        record_line, *self._signal_lines = [it for it in lines if it[:1] not in b"#"] or [b""]
        self._record_line = CHALLENGE_RECORD_LINE.sub(rb"\1\2", record_line)
        self._names = list(dict.fromkeys(_start(SIGNAL_FILE, it) for it in self._signal_lines))

    def signal_files(self) -> list[Path]:
        return [self._locate(Path(os.fsdecode(name))) for name in self._names]

    @contextmanager
    def staged(self) -> Iterator[Path]:
        """The header with plain names, in a scratch folder: wfdb parses from files only."""
        lines = [RECORD_NAME.sub(b"record", self._record_line)]
        plain = {name: b"%d.dat" % number for number, name in enumerate(self._names)}
        lines += [SIGNAL_FILE.sub(lambda name: plain[name[0]], it) for it in self._signal_lines]
        with tempfile.TemporaryDirectory() as folder:
            header = Path(folder, "record.hea")
            header.write_bytes(b"\n".join(lines))
            yield header

    def copy_signals(self, staged_header: Path) -> None:
        for number, path in enumerate(self.signal_files()):
            shutil.copyfile(path, staged_header.with_name(f"{number}.dat"))

    def _locate(self, name: Path) -> Path:
        stems = [name.stem]
        # A record renamed to "1 (2)" still names "1.dat", which may be another patient's.
        if name.stem == os.fsdecode(_start(RECORD_NAME, self._record_line)):
            stems.insert(0, self._header.stem)
        for stem in stems:
            if path := with_suffix_in_any_case(self._header.parent / stem, name.suffix[:5]):
                return path
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), name.name)


def _start(pattern: re.Pattern[bytes], line: bytes) -> bytes:
    found = pattern.match(line)
    return found[0] if found else b""
