from pathlib import Path

from wpwbench.steps.planning.analyses import ANALYSES
from wpwbench.steps.planning.delineation import DELINEATION
from wpwbench.steps.planning.startup import lift_default_rate_limit, start

ROOT = Path(workflow.basedir)
ENVIRONMENT = str(ROOT / "environment.yml")
STEP = str(ROOT / "workflow/scripts/step.py")


configfile: ROOT / "config/config.yaml"


plan = start(config, ROOT / "config", is_main_process=workflow.is_main_process)


onstart:
    lift_default_rate_limit(workflow.scheduler)


wildcard_constraints:
    key=r"[\w-]+",
    shard=r"\d+",
    fit=r"[\d+]+|final",
    seed=r"\d+",


rule all:
    default_target: True
    input:
        plan.default_target(),


include: "workflow/rules/cohort.smk"
include: "workflow/rules/download.smk"
include: "workflow/rules/ingest.smk"
include: "workflow/rules/features.smk"
include: "workflow/rules/learning.smk"
include: "workflow/rules/evaluation.smk"
include: "workflow/rules/sweep.smk"
include: "workflow/rules/bundle.smk"
include: "workflow/rules/analyses.smk"
include: "workflow/rules/report.smk"
include: "workflow/rules/publish.smk"


# Each target publishes its stages and all that they rest on.
for name, kind in {
    "download": "download",
    "folds": "folds",
    "labels": "labels",
    "ingest": "ingest",
    "filter": "filter",
    "beats": "landmarks",
    "features": "features",
    "gate": "gate",
    "train": "train",
    "vote": "vote",
    "development": "evaluation",
    "test": "test",
    "external": "external",
    "sweep": "sweep",
    "bundle": "bundle",
    "figures": "figures",
    "report": "report",
}.items():

    rule:
        name:
            name
        input:
            plan.target(kind),
