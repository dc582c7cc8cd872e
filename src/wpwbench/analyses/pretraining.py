"""Whether masked pretraining helps the network, by the published three-SD rule."""

import numpy as np
import pandas as pd
import safetensors.torch

from wpwbench.analyses.finding import Arrays, Finding, NotRunError, Parts, columns_of
from wpwbench.analyses.masked_encoder import ENCODER_FILE
from wpwbench.analyses.study import Study
from wpwbench.config.detectors import NetworkSettings
from wpwbench.config.folds import training_folds
from wpwbench.learning.fitting import MissingClassError, TrainingSet
from wpwbench.learning.learners import network as learner
from wpwbench.metrics.ranking import average_precision
from wpwbench.networks.training import PretrainedEncoder

FIT = "1+2+3+4"
ADOPTION_SDS = 3


def run_part(study: Study, part: str, network: NetworkSettings) -> Arrays:
    arm, seed = part.split()
    weights = safetensors.torch.load_file(study.folder("analysis-masked_encoder") / ENCODER_FILE)
    encoder = None if arm == "scratch" else PretrainedEncoder(weights, arm == "frozen_encoder")
    try:
        training = TrainingSet.of(study.development, FIT)
        fitted = learner.fit(study.signals(), training, network, int(seed), encoder)
    except MissingClassError as error:
        raise NotRunError("folds 5-8 hold too few positives") from error
    rows = _scored(study).index.to_numpy()
    return {"scores": learner.predict(fitted.model, study.signals(), rows, network)}


def lead_in_sds(candidate: np.ndarray, baseline: np.ndarray) -> float:
    """The difference in mean single-seed AP, over the seed SD pooled across both arms."""
    spread = np.sqrt((candidate.var(ddof=1) + baseline.var(ddof=1)) / 2)
    return float((candidate.mean() - baseline.mean()) / spread) if spread else np.nan


def analyse(study: Study, parts: Parts, network: NetworkSettings) -> Finding:
    records = _scored(study)
    bootstrap, labels = study.bootstrap_of(records), records["label"].to_numpy()
    arms: dict[str, list[np.ndarray]] = {}
    for part, arrays in parts.items():
        arms.setdefault(part.split()[0], []).append(arrays["scores"])
    aps = {
        arm: np.array([average_precision(labels, s) for s in each]) for arm, each in arms.items()
    }
    rows = []
    for arm, by_seed in arms.items():
        ensemble = np.mean(by_seed, axis=0)
        row = {"arm": arm, "single_seed_ap": aps[arm].mean(), "seed_sd": aps[arm].std(ddof=1)}
        row |= columns_of(bootstrap.estimates(ensemble)["ap"])
        if arm != "scratch":
            difference = bootstrap.ap_difference(ensemble, np.mean(arms["scratch"], axis=0))
            row |= columns_of(difference, "difference")
            row["lead_in_sds"] = lead_in_sds(aps[arm], aps["scratch"])
        rows.append(row)
    lead = lead_in_sds(aps["fine_tuned"], aps["scratch"])
    return Finding(
        pd.DataFrame(rows),
        decision=f"Fine-tuning differs from training from scratch by {lead:+.1f} seed SDs. It "
        f"{'meets' if lead >= ADOPTION_SDS else 'fails'} the rule for adoption.",
        rule=f"Train on folds 5-8, with up to {network.negatives:,} negatives; score folds 1-4. "
        f"Adoption needs a lead of {ADOPTION_SDS} seed SDs in mean single-seed AP. The intervals "
        "are for the seeds' mean score.",
        facts={"ap_by_seed": {arm: " ".join(f"{ap:.3f}" for ap in aps[arm]) for arm in arms}},
    )


def _scored(study: Study) -> pd.DataFrame:
    return study.development[~study.development["fold"].isin(training_folds(FIT))]
