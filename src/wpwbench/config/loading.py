"""From Snakemake's merged config to validated settings."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError
from snakemake.utils import update_config

from wpwbench.config.base import describe_problems
from wpwbench.config.changes import describe_changes
from wpwbench.config.shipped import SHIPPED_STUDIES
from wpwbench.config.study import LOCAL_SETTINGS, StudySettings
from wpwbench.errors import InputError


def load_settings(config: Mapping[str, Any], config_dir: Path) -> StudySettings:
    """Validate `config`, and refuse it if it alters a shipped study under that study's name."""
    settings = validate(config)
    shipped = shipped_config(settings.study, config_dir)
    if shipped is not None:
        before, after = (
            study.model_dump(mode="json", exclude=LOCAL_SETTINGS)
            for study in (validate(shipped), settings)
        )
        if changes := list(describe_changes(before, after)):
            raise InputError(
                f"settings of study {settings.study!r} were overridden ({'; '.join(changes)}), "
                "which would overwrite its frozen results. Give the overlay a name of its own, "
                "as in `study: my_ablation`."
            )
    return settings


def validate(config: Mapping[str, Any]) -> StudySettings:
    try:
        return StudySettings.model_validate(dict(config))
    except ValidationError as error:
        problems = describe_problems(error, "config")
        raise InputError("invalid settings\n  " + "\n  ".join(problems)) from None


def shipped_config(study: str, config_dir: Path) -> dict[str, Any] | None:
    """The merged config of a study that `config_dir` defines, or None."""
    config = yaml.safe_load((config_dir / "config.yaml").read_bytes())
    if study != config["study"]:
        if study not in SHIPPED_STUDIES:
            return None
        update_config(config, yaml.safe_load((config_dir / f"{study}.yaml").read_bytes()))
    return config
