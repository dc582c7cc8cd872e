"""Gathering a detector's fits into held-out scores, and freezing its final models."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from wpwbench.config.folds import FINAL_FIT, FITS, VALIDATION_FOLD, training_folds
from wpwbench.corpora.records import read_records
from wpwbench.learning.detector import SELECTIONS, FrozenDetector
from wpwbench.metrics.ranking import average_precision
from wpwbench.provenance.files import read_json, write_bytes
from wpwbench.provenance.log import Entry
from wpwbench.provenance.tables import write_table


def freeze(
    detector: str,
    representation: str,
    learner: str,
    learner_settings: dict[str, Any],
    seeds: list[int],
    labels: Path,
    ranking: list[Path],
    source: list[Path],
    models: list[Path],
    scores: list[Path],
    facts: list[Path],
    frozen: Path,
    held_out: Path,
    fits: Path,
    entry: Entry,
    max_features: int | None = None,
) -> None:
    """Files of fits come in the order of `FITS`, and within each in the order of `seeds`."""
    records = read_records([labels])
    shape = (len(FITS), len(seeds), len(SELECTIONS), len(records))
    by_fit = np.stack([np.load(path) for path in scores]).reshape(shape)
    folds = records["fold"].to_numpy()
    own_fit = [FITS.index(FINAL_FIT if fold == VALIDATION_FOLD else str(fold)) for fold in folds]
    unseen = by_fit[own_fit, :, :, np.arange(len(records))].transpose(1, 2, 0)
    write_table(held_out, pd.DataFrame(unseen.mean(axis=0).T, columns=SELECTIONS))

    def ap(scored: np.ndarray, in_folds: tuple[int, ...]) -> float:
        rows = np.isin(folds, in_folds) & ~np.isnan(scored)
        return average_precision(records["label"].to_numpy()[rows], scored[rows])

    was_run = not np.isnan(unseen).all()
    outcome = FrozenDetector(
        name=detector,
        representation=representation,
        learner=learner,
        learner_settings=learner_settings,
        features=read_json(ranking[0])[FINAL_FIT][:max_features] if ranking else [],
        corpora=read_json(source[0])["corpora"] if source else None,
        models=[Path(model.name) for model in models[-len(seeds) :] if was_run],
    )
    for index, selection in enumerate(SELECTIONS if was_run else ()):
        ensembles = zip(FITS[:-1], by_fit[:, :, index].mean(axis=1), strict=False)
        training_aps = [ap(scored, training_folds(fit)) for fit, scored in ensembles]
        outcome.training_ap[selection] = float(np.mean(training_aps))
        outcome.oof_ap_by_seed[selection] = [
            ap(scored, training_folds(FINAL_FIT)) for scored in unseen[:, index]
        ]
    write_bytes(frozen, outcome.model_dump_json().encode())

    table = pd.MultiIndex.from_product([FITS, seeds], names=["fit", "seed"]).to_frame(index=False)
    table = table.join(pd.DataFrame(map(read_json, facts)))
    write_table(fits, table, simulated=entry.simulated)
    entry.write(
        decision="Score each of folds 1-8 with a fit that left it out, and fold 9 with a fit on "
        "all eight. Scores are means over seeds."
        if was_run
        else "Not run: there are no features.",
        rule="The settings are fixed in the config, not searched here. The shipped ones are as "
        "published, and were tuned on folds 1-8. A fit whose gate is empty scores every record 0.",
        oof_ap_by_seed={
            selection: [round(value, 4) for value in values]
            for selection, values in outcome.oof_ap_by_seed.items()
        },
        results=[fits] if was_run else [],
        working_files={"models": models, "held_out_scores": [held_out], "detector": [frozen]},
    )
