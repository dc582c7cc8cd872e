import base64
import gzip
import json
from pathlib import Path

import pytest

from wpwbench.cli import main
from wpwbench.errors import InputError
from wpwbench.learning import bundle as bundles
from wpwbench.learning.bundle import SHIPPED_BUNDLE, read_bundle
from wpwbench.provenance.files import digest_files, read_yaml
from wpwbench.provenance.tables import read_table

CHECKOUT = Path(__file__).parents[2]


def edited(edit):
    def spoil(packed):
        content = json.loads(gzip.decompress(packed))
        edit(content)
        return gzip.compress(json.dumps(content).encode(), 1)

    return spoil


def with_member(**changes):
    return edited(lambda content: content["members"][0].update(changes))


def test_the_shipped_bundle_is_the_logged_one_and_small():
    logged = read_yaml(CHECKOUT / "decision_log/ptbxl100/62-bundle.yaml")["results"]
    assert digest_files([SHIPPED_BUNDLE]) == logged["bundle.json.gz"]
    assert SHIPPED_BUNDLE.stat().st_size < 5e6


def test_reading_and_writing_loses_nothing_and_adds_no_time_or_name(tmp_path):
    read_bundle().write(tmp_path / "copy.gz")
    copy = (tmp_path / "copy.gz").read_bytes()
    assert gzip.decompress(copy) == gzip.decompress(SHIPPED_BUNDLE.read_bytes())
    assert copy[3:8] == bytes(5)


def test_the_card_gives_the_studys_nested_figures_and_credit(capsys):
    assert main(["card"]) == 0
    card = capsys.readouterr().out
    metrics = read_table(CHECKOUT / "results/ptbxl100/metrics.csv")
    ap = metrics.query("detector == 'vote' and selection == 'nested' and metric == 'ap'").iloc[0]
    assert f"vote     AP {ap.value:.3f} ({ap.low:.3f} to {ap.high:.3f})" in card
    assert "Wagner et al." in card
    assert "research use only" in card


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda packed: packed[:-100], "damaged"),
        (lambda packed: packed[:9000] + bytes([packed[9000] ^ 1]) + packed[9001:], "damaged"),
        (lambda packed: b"", "not a model bundle"),
        (lambda packed: b"record,path\n", "not a model bundle"),
        (lambda packed: gzip.compress(b'{"a":' * 100_000), "not a model bundle"),
        (lambda packed: gzip.compress(b" " * 3_000_000), "more than a bundle's 2 MB"),
        (lambda packed: gzip.compress(b'{"format": 2}'), "format 2, and this release"),
        (edited(lambda content: content["reference"]["m4"].reverse()), "not ascending"),
        (edited(lambda content: content["reference"].pop("m4")), "not that of the members"),
        (with_member(features=["I_novel"]), "unknown feature, 'I_novel'"),
        (with_member(representation="m6"), "unknown representation of signals 'm6'"),
        (with_member(models=[base64.b64encode(b'[{"trees": ""}]').decode()]), "cannot be run"),
    ],
)
def test_a_bad_bundle_is_refused_by_name(spoil, message, tmp_path, monkeypatch):
    monkeypatch.setattr(bundles, "MAX_UNPACKED_MB", 2)
    (path := tmp_path / "mine.json.gz").write_bytes(spoil(SHIPPED_BUNDLE.read_bytes()))
    with pytest.raises(InputError, match=rf"mine\.json\.gz: .*{message}"):
        read_bundle(path)
