"""Running one module of `analyses/`: its parts in shards, then its conclusion."""

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from wpwbench.analyses.finding import Finding, NotRunError, Parts
from wpwbench.analyses.study import Study
from wpwbench.config.study import EvaluationSettings
from wpwbench.provenance.files import atomic, write_bytes
from wpwbench.provenance.log import Entry
from wpwbench.provenance.tables import write_table
from wpwbench.steps.job import call_by_name

NOT_RUN = "not_run"


def run_shard(
    module: str,
    parameters: dict[str, Any],
    evaluation: EvaluationSettings,
    upstream: list[Path],
    data_dir: Path,
    parts: list[str],
    shard: int,
    shards: int,
    arrays: Path,
) -> None:
    study = Study(upstream, evaluation, data_dir)
    found: dict[str, Any] = {}
    try:
        for part in parts[shard::shards]:
            print(part, flush=True)
            work = partial(import_module(module).run_part, study, part)
            found |= {f"{part}/{key}": each for key, each in call_by_name(work, parameters).items()}
    except NotRunError as reason:
        found = {NOT_RUN: str(reason)}
    with atomic(arrays) as scratch, scratch.open("wb") as file:
        np.savez(file, **found)


def conclude(
    module: str,
    parameters: dict[str, Any],
    evaluation: EvaluationSettings,
    upstream: list[Path],
    data_dir: Path,
    parts: list[str],
    arrays: list[Path],
    table: Path,
    entry: Entry,
) -> None:
    try:
        if NOT_RUN in parameters:
            raise NotRunError(parameters[NOT_RUN])
        given = [
            Study(upstream, evaluation, data_dir),
            *([_read_parts(arrays, parts)] if parts else []),
        ]
        finding = call_by_name(partial(import_module(module).analyse, *given), parameters)
    except NotRunError as reason:
        finding = Finding(
            pd.DataFrame({NOT_RUN: [str(reason)]}),
            decision=f"Not run: {reason}.",
            rule="An analysis whose input is absent gives no figure.",
            facts={NOT_RUN: str(reason)},
        )
    tables = {table: finding.table} | {
        table.with_stem(f"{table.stem}_{name}"): each for name, each in finding.details.items()
    }
    for path, each in tables.items():
        write_table(path, each, simulated=entry.simulated)
    for name, content in finding.working_files.items():
        write_bytes(table.with_name(name), content)
    entry.write(
        decision=finding.decision,
        rule=finding.rule,
        **finding.facts,
        results=list(tables),
        folder="analyses",
        working_files={name: [table.with_name(name)] for name in finding.working_files},
    )


def _read_parts(shards: list[Path], order: list[str]) -> Parts:
    parts: Parts = {part: {} for part in order}
    for shard in shards:
        with np.load(shard) as arrays:
            if NOT_RUN in arrays:
                raise NotRunError(arrays[NOT_RUN].item())
            for name in arrays:
                part, _, key = name.partition("/")
                parts[part][key] = arrays[name]
    return parts
