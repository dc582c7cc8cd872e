import numpy as np
import pytest
from scipy import signal

from wpwbench.config.loading import shipped_config, validate
from wpwbench.config.shipped import pipeline_dir
from wpwbench.config.study import CorpusSettings
from wpwbench.corpora.labels import apply_label_rule, has_any_code
from wpwbench.corpora.readers import manifest
from wpwbench.corpora.records import signal_sources
from wpwbench.ecg.canonical import LEADS
from wpwbench.ecg.store import read_microvolts
from wpwbench.errors import InputError

CLEAN = "path,patient_id,label,site\necgs/a.csv,007,1,north\necgs/b.csv,7,0,south\n"


@pytest.fixture
def read(tmp_path):
    (tmp_path / "ecgs").mkdir()
    noise_uv = np.random.default_rng(0).normal(0, 100, (10_000, 12)).round()
    for name in "ab":
        np.savetxt(
            tmp_path / f"ecgs/{name}.csv", noise_uv, "%d", ",", header=",".join(LEADS), comments=""
        )

    def read(text, **settings):
        (tmp_path / "cases.csv").write_bytes(text.encode())
        corpus = CorpusSettings(manifest=str(tmp_path / "cases.csv"), **settings)
        return manifest.read_catalogue(tmp_path, corpus).reset_index(drop=True)

    read.noise_uv = noise_uv
    return read


def test_labels_hold_under_any_rule_and_ids_stay_text(read):
    catalogue = read(CLEAN.replace(",7,", ",=7,"))
    assert apply_label_rule(catalogue["diagnoses"], {"IMI": 100}).tolist() == [1, 0]
    assert not has_any_code(catalogue["diagnoses"], ["IMI"]).any()
    assert catalogue["patient_id"].tolist() == ["007", "'=7"]
    assert catalogue["site"].tolist() == ["north", "south"]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace(",", ";").replace("\n", "\r\n"),
        "Reviewed cases\n\n" + CLEAN.replace("patient_id", "Patient ID") + ",,,\n",
        CLEAN.replace(",1,", ",TRUE,").replace(",0,", ",0.0,"),
        CLEAN.replace("ecgs/", ".\\ecgs\\"),
    ],
)
def test_a_manifest_as_people_save_it_reads_the_same(read, text):
    assert read(text).equals(read(CLEAN))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (",0,", ",unsure,", r"row 3: label \(unsure\) is neither 0 nor 1"),
        (",7,", ",,", "row 3: patient_id is empty"),
        ("b.csv", "c.csv", r"row 3: path \(ecgs/c.csv\) is no file"),
        ("ecgs/b.csv", "ecgs/../ecgs/a.csv", "row 3: path .* is listed twice"),
    ],
)
def test_a_bad_row_is_named(read, old, new, message):
    with pytest.raises(InputError, match=f"cases.csv: {message}"):
        read(CLEAN.replace(old, new))


def test_a_patients_fold_depends_on_no_other_row(read):
    alone = read("path,patient_id,label\necgs/b.csv,7,1\n")
    assert alone["fold"][0] == read(CLEAN)["fold"][1]
    counts = np.bincount([manifest.fold_of(str(number)) for number in range(5000)])
    assert counts[0] == 0
    assert counts[1:].tolist() == pytest.approx([500] * 10, rel=0.15)


def test_the_listed_window_is_read_at_the_studys_bandwidth(read, tmp_path):
    def stored_uv(options, **settings):
        heading = "path,patient_id,label,window_start_s,given_rate_hz,given_unit"
        records = read(f"{heading}\necgs/a.csv,1,1,{options}\n", **settings)
        return read_microvolts(*signal_sources(records.assign(release="manifest"), tmp_path))[0]

    np.testing.assert_array_equal(stored_uv("10,500,uV"), read.noise_uv[5000:].T)
    frequencies_hz, power = signal.welch(stored_uv("10,500,uV", rate_hz=100), 500)
    assert power[:, frequencies_hz > 65].max() < 1e-3 * power.max()
    with pytest.raises(InputError, match=r"a\.csv, which a manifest lists: .*rate"):
        stored_uv(",,uV")


def test_a_manifest_takes_the_lowest_rate_of_its_study():
    config = shipped_config("ptbxl100", pipeline_dir() / "config")
    config["corpus_settings"]["mine"] = {"manifest": "cases.csv"}
    settings = validate(config | {"corpora": ["ptbxl", "mine"]})
    assert settings.corpus_settings["mine"].rate_hz == 100
