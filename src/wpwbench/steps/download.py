"""Making sure that the files a study needs are on disk."""

from importlib import import_module
from pathlib import Path

from wpwbench.config.study import MANIFEST, CorpusSettings
from wpwbench.corpora.catalogue import corpus_module
from wpwbench.corpora.download import Release, UnavailableError
from wpwbench.corpora.records import read_records
from wpwbench.errors import warn
from wpwbench.provenance.files import write_json
from wpwbench.provenance.log import Entry


def fetch_tables(
    corpus_settings: CorpusSettings,
    data_dir: Path,
    mirrors: list[str],
    download_workers: int,
    marker: Path,
) -> None:
    if not corpus_settings.manifest:
        corpus = corpus_module(corpus_settings.reader)
        release = Release(corpus.RELEASE, data_dir, mirrors, download_workers)
        release.fetch_matching(corpus.TABLES, corpus_settings.pinned_ids)
    write_json(marker, True)


def fetch_signals(
    records: list[Path],
    part: str,
    data_dir: Path,
    mirrors: list[str],
    download_workers: int,
    entry: Entry,
) -> None:
    counts = {}
    for name, rows in read_records(records, part).groupby("release"):
        files = sorted({*rows["header"], *rows["signal"]})
        try:
            if name != MANIFEST:
                Release(name, data_dir, mirrors, download_workers).fetch(files)
        except UnavailableError as error:
            raise UnavailableError(f"{part} records are missing: {error}") from None
        counts[name] = {"records": len(rows), "files": len(files)}
    entry.write(
        decision=f"The files of the {part} records are on disk.",
        rule="A file on disk is used as it is; any other is fetched and checked against the "
        "release's SHA256SUMS.txt.",
        counts=counts,
    )


def fetch_optional_table(
    representation: str, data_dir: Path, mirrors: list[str], download_workers: int, marker: Path
) -> None:
    """The marker says whether the table is there. Without it the study goes on."""
    module = import_module(f"wpwbench.representations.{representation}")
    release = Release(module.RELEASE, data_dir, mirrors, download_workers)
    try:
        release.fetch([module.TABLE])
    except UnavailableError as error:
        warn(f"going on without {representation}: {error}")
    write_json(marker, (release.folder / module.TABLE).exists())
