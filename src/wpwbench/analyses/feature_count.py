"""AP against the number of features, K, with the published light model."""

from dataclasses import replace

import pandas as pd

from wpwbench.analyses.finding import Arrays, Finding, Parts, columns_of
from wpwbench.analyses.refitting import ranked_recipe
from wpwbench.analyses.study import Study
from wpwbench.learning.search import LIGHT_MODEL, LIGHT_SHARE_OF_BEST


def run_part(study: Study, part: str, feature_counts: list[int]) -> Arrays:
    (recipe, choices), records = ranked_recipe(study, part), study.development
    light = dict(zip(("depth", "learning_rate", "rounds"), LIGHT_MODEL, strict=True))
    recipe = replace(recipe, trees=recipe.trees.model_copy(update=light))
    most = max(len(chosen) for chosen in choices.values())
    return {
        str(count): replace(recipe, max_features=count).out_of_fold(records, records, choices)
        for count in sorted({min(count, most) for count in feature_counts})
    }


def analyse(study: Study, parts: Parts) -> Finding:
    table = pd.DataFrame(
        {"detector": name, "features": int(count)}
        | columns_of(study.bootstrap.estimates(scores)["ap"])
        | {"configured_features": study.parameters(f"train-{name}")["max_features"]}
        for name, arrays in parts.items()
        for count, scores in arrays.items()
    )
    best = table.groupby("detector")["value"].transform("max")
    plateau = table[table["value"] >= LIGHT_SHARE_OF_BEST * best].groupby("detector")["features"]
    return Finding(
        table,
        decision="Keep the configured K: this curve describes, and chooses nothing.",
        rule="Depth {}, rate {} and {} trees, on the first K of each fit's nested ranking.".format(
            *LIGHT_MODEL
        ),
        facts={"fewest_features_within_5_percent_of_best": plateau.min().to_dict()},
    )
