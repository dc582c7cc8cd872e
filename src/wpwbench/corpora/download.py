"""Fetching the files of a PhysioNet release that are not on disk yet."""

import re
import tempfile
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

import pooch
import requests
from requests.adapters import HTTPAdapter
from tqdm import tqdm

from wpwbench.errors import InputError
from wpwbench.provenance.files import write_bytes

CHECKSUMS = "SHA256SUMS.txt"
# A mirror that falls silent is given up within half a minute: 3 waits and 2 pauses.
TIMEOUT_S = 8
RETRIES = 2
NAMES_SHOWN = 5


class UnavailableError(InputError):
    """Files that are neither on disk nor to be had from a mirror."""


@dataclass(frozen=True)
class Release:
    """A release such as `ptb-xl/1.0.3`, kept under `data_dir` in PhysioNet's own layout."""

    name: str
    data_dir: Path
    mirrors: Sequence[str]
    workers: int = 8

    @property
    def folder(self) -> Path:
        return self.data_dir / self.name

    def fetch_matching(self, pattern: str, stems: Collection[str] | None = None) -> None:
        """Fetch every file that matches a glob pattern, or those of them with these `stems`."""
        if not (self.folder / CHECKSUMS).exists():
            # Downloads begin with the checksums, so these files were put here by hand.
            if any(self.folder.glob(pattern)):
                return
            if "*" in pattern:
                self._connect([pattern])
        if "*" not in pattern:
            self.fetch([pattern])
            return
        listed = _parse_checksums((self.folder / CHECKSUMS).read_bytes())
        names = [name for name in listed if PurePosixPath(name).match(pattern)]
        if not names and not any(self.folder.glob(pattern)):
            raise self._unavailable([pattern], [f"{self.folder / CHECKSUMS} lists no such file"])
        self.fetch([name for name in names if stems is None or PurePosixPath(name).stem in stems])

    def fetch(self, names: Sequence[str]) -> None:
        """Fetch those of `names` that are absent. Each appears only once its checksum holds."""
        missing = [name for name in names if not (self.folder / name).exists()]
        if not missing:
            return
        sources = self._connect(missing)
        listed = {name for source in sources for name in source.registry}
        if unlisted := [name for name in missing if name not in listed]:
            raise self._unavailable(unlisted, [f"no mirror's {CHECKSUMS} lists them"])
        # Pooch checks for a folder and then makes it, which parallel workers would race to do.
        for folder in {(self.folder / name).parent for name in missing}:
            folder.mkdir(parents=True, exist_ok=True)
        pooch.get_logger().setLevel("WARNING")
        with requests.Session() as session, ThreadPoolExecutor(self.workers) as pool:
            for scheme in ("http://", "https://"):
                session.mount(scheme, HTTPAdapter(pool_maxsize=self.workers))
            outcomes = pool.map(lambda name: _fetch_file(name, sources, session), missing)
            for failures in tqdm(outcomes, desc=self.name, total=len(missing), unit="file"):
                if failures:
                    pool.shutdown(cancel_futures=True)
                    absent = [name for name in missing if not (self.folder / name).exists()]
                    raise self._unavailable(absent, failures)

    def _connect(self, wanted: Sequence[str]) -> list[pooch.Pooch]:
        """The mirrors that serve this release's checksums, in order of preference."""
        urls = [f"{mirror.rstrip('/')}/{self.name}/" for mirror in self.mirrors]
        with ThreadPoolExecutor(max(len(urls), 1)) as pool:
            replies = [pool.submit(_fetch_checksums, url) for url in urls]
        sources, failures = [], []
        for url, reply in zip(urls, replies, strict=True):
            try:
                checksums = reply.result()
            except (requests.RequestException, InputError) as error:
                failures.append(f"{url}{CHECKSUMS}: {_describe(error)}")
                continue
            if not (self.folder / CHECKSUMS).exists():
                write_bytes(self.folder / CHECKSUMS, checksums)
            registry = _parse_checksums(checksums)
            sources.append(pooch.Pooch(self.folder, url, registry, retry_if_failed=RETRIES))
        if not sources:
            raise self._unavailable(wanted, failures or ["no mirror is configured"])
        return sources

    def _unavailable(self, names: Sequence[str], causes: Sequence[str]) -> UnavailableError:
        shown = ", ".join(names[:NAMES_SHOWN])
        if len(names) > NAMES_SHOWN:
            shown += f" and {len(names) - NAMES_SHOWN:,} more, up to {names[-1]}"
        return UnavailableError(
            f"{self.name} lacks {shown}.\n  "
            + "\n  ".join(causes)
            + f"\nFetch them from https://physionet.org/files/{self.name}/ and put them under "
            f"{self.folder}/ with the same relative paths, or set `mirrors`."
        )


def _fetch_checksums(url: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder, requests.Session() as session:
        source = pooch.Pooch(folder, url, {CHECKSUMS: None}, retry_if_failed=RETRIES)
        checksums = Path(source.fetch(CHECKSUMS, downloader=_downloader(session))).read_bytes()
    if not _parse_checksums(checksums):
        raise InputError("not a list of checksums")
    return checksums


def _fetch_file(name: str, sources: Sequence[pooch.Pooch], session: requests.Session) -> list[str]:
    """Nothing once a mirror delivers the file; otherwise what went wrong at each."""
    failures = []
    for source in sources:
        if name in source.registry:
            try:
                source.fetch(name, downloader=_downloader(session))
            except (requests.RequestException, ValueError) as error:
                failures.append(f"{source.get_url(name)}: {_describe(error)}")
            else:
                return []
    return failures


def _downloader(session: requests.Session) -> Any:
    """Pooch's own downloader would open a new connection for each of 90,000 small files."""

    def download(url: str, target: str, _source: pooch.Pooch) -> None:
        response = session.get(url, timeout=TIMEOUT_S)
        response.raise_for_status()
        Path(target).write_bytes(response.content)

    return download


def _parse_checksums(content: bytes) -> dict[str, str]:
    """Digest by path, without paths that would leave the release's folder."""
    lines = re.findall(r"^([0-9a-f]{64}) +(\w[^\r\n]*)", content.decode(errors="replace"), re.M)
    return {name: digest for digest, name in lines if ".." not in name}


def _describe(error: Exception) -> str:
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return f"HTTP {error.response.status_code}"
    if isinstance(error, requests.RequestException):
        return f"no complete answer ({type(error).__name__})"
    return str(error) if isinstance(error, InputError) else f"does not match {CHECKSUMS}"
