"""A random forest and a logistic regression in place of boosted trees, on the same features."""

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, StratifiedGroupKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import QuantileTransformer, StandardScaler

from wpwbench.analyses.finding import Arrays, Finding, Parts
from wpwbench.analyses.refitting import (
    HELD_OUT_FITS,
    compare_variants,
    list_clear_differences,
    ranked_recipe,
)
from wpwbench.analyses.study import Study
from wpwbench.learning.fitting import TrainingSet
from wpwbench.provenance.tables import as_written

GRIDS: dict[str, dict[str, list]] = {
    "forest": {"min_samples_leaf": [1, 5, 20]},
    "logistic": {"C": [0.001, 0.01, 0.1]},
}
RECORDS_PER_TREE = 2000
QUANTILES = 100


def run_part(study: Study, part: str, forest_trees: int) -> Arrays:
    detector, learner = part.split()
    (recipe, choices), records = ranked_recipe(study, detector), study.development
    scores, chosen = np.zeros(len(records)), []
    for fit in (fit for fit in HELD_OUT_FITS if len(choices[fit])):
        inputs, training = recipe.inputs(choices[fit]), TrainingSet.of(records, fit)
        # Ranks, because many features are ratios with tails that would swamp a linear model.
        prepare = make_pipeline(
            QuantileTransformer(n_quantiles=QUANTILES, random_state=recipe.seed),
            SimpleImputer(),
            StandardScaler(),
        )
        model = LogisticRegression(class_weight="balanced", max_iter=1000)
        if learner == "forest":
            model = RandomForestClassifier(
                forest_trees,
                class_weight="balanced",
                max_samples=min(RECORDS_PER_TREE, len(training.rows) // 3),
                random_state=recipe.seed,
            )
        inner = StratifiedGroupKFold(2)
        search = GridSearchCV(model, GRIDS[learner], scoring="average_precision", cv=inner)
        prepared = prepare.fit_transform(inputs[training.rows])
        search.fit(prepared, training.labels, groups=training.patients)
        held_out = (records["fold"] == int(fit)).to_numpy()
        prepared = prepare.transform(inputs[records.index[held_out]])
        # Log-odds, as a weighted regression's probabilities round to 1 at the top.
        scores[held_out] = (
            search.predict_proba(prepared)[:, 1]
            if learner == "forest"
            else search.decision_function(prepared)
        )
        chosen += search.best_params_.values()
    return {"scores": as_written(scores), "chosen": np.array(chosen)}


def analyse(study: Study, parts: Parts) -> Finding:
    detectors = study.subjects("train")
    variants = {"boosted trees": study.oof()[detectors]} | {
        learner: pd.DataFrame({name: parts[f"{name} {learner}"]["scores"] for name in detectors})
        for learner in GRIDS
    }
    table = compare_variants(study.bootstrap, variants)
    return Finding(
        table,
        decision=f"Keep boosted trees. Against them, {list_clear_differences(table)}.",
        rule="Each control gets a fit's nested features, as ranks, with balanced classes. It is "
        "tuned for AP on a two-way split of that fit's training patients.",
        facts={
            "searched": GRIDS,
            "chosen_by_fit": {
                part: " ".join(f"{value:g}" for value in arrays["chosen"])
                for part, arrays in parts.items()
            },
        },
    )
