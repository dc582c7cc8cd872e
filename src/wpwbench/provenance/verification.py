"""Checking published results and the ledger against the digests that were logged for them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from wpwbench.errors import InputError
from wpwbench.provenance.ledger import read_contacts
from wpwbench.provenance.log import all_outputs, digest_result, read_entries, result_name


def verify(root: Path, studies: Sequence[str] = ()) -> dict[str, list[str]]:
    """The problems of each study under `root`, and of each ledger. Empty lists mean none."""
    logs, results = root / "decision_log", root / "results"
    found = {path.name for top in (logs, results) for path in top.glob("[!.]*/")} - {"ledger"}
    if not found:
        raise InputError(f"{root.absolute()} has no study in results/ or decision_log/")
    if absent := sorted(set(studies) - found):
        raise InputError(f"no study {absent[0]!r} here: choose from {', '.join(sorted(found))}")
    problems = {}
    for study in studies or sorted(found):
        entries = read_entries(logs / study)
        problems[study] = [*_check_results(entries, results / study), *_check_chain(entries)]
    for ledger in sorted(logs.glob("**/ledger/")):
        contacts = read_contacts(ledger)
        problems[str(ledger)] = [damage for contact in contacts for damage in contact.damage()]
    return problems


def _check_results(entries: dict[Path, dict[str, Any]], folder: Path) -> Iterator[str]:
    logged: dict[Path, set[str]] = {}
    for entry_path, entry in entries.items():
        for name, digest in entry.get("results", {}).items():
            file_name, _, splits = name.partition("#")
            path = folder / file_name
            logged.setdefault(path, set()).update(splits.split(","))
            if not path.is_file():
                yield f"{path} is missing; {entry_path.name} lists it"
            elif digest_result(path, name) != digest:
                yield f"{path} differs from its digest in {entry_path.name}"
    for path in sorted(path for path in folder.glob("**/[!.]*") if path.is_file()):
        if path not in logged:
            yield f"{path} is in no entry of the decision log"
        elif extra := set(result_name(path).partition("#")[2].split(",")) - logged[path]:
            yield f"{path} has rows for split {min(extra)!r}, which no entry lists"


def _check_chain(entries: dict[Path, dict[str, Any]]) -> Iterator[str]:
    """Each entry's inputs must be what the entries before it wrote."""
    outputs = {entry["step"]: all_outputs(entry) for entry in entries.values()}
    for path, entry in entries.items():
        for step, digests in entry.get("inputs", {}).items():
            if step not in outputs:
                yield f"{path} rests on step {step}, which has no entry"
            elif digests != outputs[step]:
                yield f"{path} rests on another run of step {step} than the one in the log"
