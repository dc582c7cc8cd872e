import re
import typing

import pytest
from pydantic import BaseModel
from snakemake.utils import update_config

from wpwbench.config.loading import load_settings, shipped_config
from wpwbench.config.shipped import SHIPPED_STUDIES, pipeline_dir
from wpwbench.config.study import StudySettings
from wpwbench.errors import InputError

CONFIG_DIR = pipeline_dir() / "config"


def load(base="ptbxl100", **overlay):
    config = shipped_config(base, CONFIG_DIR)
    update_config(config, overlay)
    return load_settings(config, CONFIG_DIR)


def setting_names(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        for name, field in annotation.model_fields.items():
            yield from (name, *setting_names(field.annotation))
    for inner in typing.get_args(annotation):
        yield from setting_names(inner)


@pytest.mark.parametrize("study", SHIPPED_STUDIES)
def test_shipped_studies_load_and_take_local_settings(study):
    assert load(study, data_dir="elsewhere", mirrors=[]).study == study


@pytest.mark.parametrize(
    ("overlay", "message"),
    [
        ({"fliter": {}}, "unknown setting 'fliter': did you mean 'filter'?"),
        ({"detector_settings": {"m4": {"trees": {"dept": 2}}}}, "m4.trees: unknown setting 'dept'"),
        ({"filter": {"band_hz": [40, 0.5]}}, "filter.band_hz: the band must rise"),
        ({"detectors": ["m4"]}, "unknown vote member 'm3'"),
        ({"labels": {"rule": "inclusiv"}}, "did you mean 'inclusive'?"),
        ({"study": "../up"}, "study: String should match"),
    ],
)
def test_a_mistake_is_named(overlay, message):
    with pytest.raises(InputError, match=re.escape(message)):
        load(**{"study": "mine"} | overlay)


def test_changed_settings_need_a_new_study_name():
    with pytest.raises(InputError, match=r"filter\.order: 4 -> 2.*a name of its own"):
        load(filter={"order": 2})
    assert load(study="mine", filter={"order": 2}).filter.order == 2


def test_the_design_holds_what_bears_on_scores_and_nothing_else():
    design = load().design()
    unused = {"m6": {"max_features": 3}, "m4": {"sweep": {"nested": False}}}
    assert load(study="mine", shards=3, detector_settings=unused).design() == design
    assert load(study="mine", detector_settings={"m4": {"max_features": 3}}).design() != design


def test_every_setting_is_documented():
    documented = set(re.findall(r"\w+", " ".join(re.findall(r"`(.*?)`", readme()))))
    assert set(setting_names(StudySettings)) - documented == set()


def readme():
    return (CONFIG_DIR / "README.md").read_text()
