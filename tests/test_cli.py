import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from wpwbench.cli import main
from wpwbench.provenance.log import Entry
from wpwbench.provenance.publishing import publish
from wpwbench.provenance.tables import read_table, write_table

SCORES = Path("results/first/oof_scores.csv")


def freeze(study, scores, depth=3):
    work = Path("work", study)
    write_table(work / SCORES.name, scores)
    entry = Entry(work / "entry.yaml", "vote", False, {"depth": depth}, [])
    entry.write(decision="Vote.", rule="By rank.", results=[work / SCORES.name])
    log_file = Path("decision_log", study, "42-vote.yaml")
    publish(entry.path, Path("results", study), log_file, work / "marker.json")


@pytest.fixture
def scores(make_records, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = make_records(200, 20).assign(m4=np.linspace(1, 0, 200))
    freeze("first", table)
    return table


@pytest.fixture
def run(capsys):
    def call(*arguments, status):
        assert main(list(map(str, arguments))) == status
        return "".join(capsys.readouterr())

    return call


def test_diff_passes_rounding_in_any_row_order(scores, run):
    freeze("second", scores.assign(m4=scores["m4"] + 1e-5)[::-1])
    assert "200 record(s) moved" in run("diff", "results/first", "results/second", status=0)


def test_diff_names_the_record_the_change_in_ap_and_the_log_entry(scores, run):
    scores.loc[199, "m4"] = 2
    freeze("second", scores, depth=2)
    output = run("diff", "results/first", "results/second", status=1)
    expected_ap = np.mean([hits / (hits + 1) for hits in range(1, 21)])
    assert f"AP 1.0000 -> {expected_ap:.4f}" in output
    assert "a r00199: 0 -> 2" in output
    assert "42-vote.yaml\n    parameters.depth: 3 -> 2" in output


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda table: table[1:], "1 record(s) only in the first, as a r00000"),
        (lambda table: table.assign(fold=1), "changed fold"),
        (lambda table: table.assign(m4=table["m4"].shift()), "r00000: 1 -> nan"),
        (lambda table: table.rename(columns={"m4": "m3"}), "only in the second: m3"),
    ],
)
def test_diff_has_no_tolerance_for_other_records_or_detectors(scores, run, edit, message):
    write_table(Path("mine.csv"), edit(scores))
    assert message in run("diff", SCORES, "mine.csv", status=1)


def test_diff_reads_git_revisions(scores, run):
    for command in ("init", "add results decision_log", "commit -m Freeze"):
        git = ["git", "-c", "user.name=a", "-c", "user.email=a@example.org"]
        subprocess.run([*git, *command.split()], check=True, capture_output=True)
    assert "identical" in run("diff", "HEAD", "results", status=0)
    freeze("first", scores.assign(m4=1 - scores["m4"]))
    assert "rank correlation -1.0" in run("diff", "HEAD", "results", status=1)
    assert "rank correlation -1.0" in run("diff", f"HEAD:{SCORES}", SCORES, status=1)
    assert "no such file, folder or git revision" in run("diff", "HAED", "results", status=2)


def test_verify_names_an_edited_a_missing_and_an_unlogged_file(scores, run):
    assert run("verify", status=0) == "first: ok\n"
    shutil.copy(SCORES, SCORES.with_name("extra.csv"))
    write_table(SCORES, read_table(SCORES).replace(0.0, 0.5))
    output = run("verify", status=1)
    assert f"{SCORES} differs from its digest in 42-vote.yaml" in output
    assert "extra.csv is in no entry" in output
    SCORES.unlink()
    assert f"{SCORES} is missing" in run("verify", "first", status=1)
    assert "choose from first" in run("verify", "frist", status=2)


def test_the_command_line_starts_without_the_numerical_libraries():
    probe = "import sys, wpwbench.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", probe], text=True).split()
    assert {"numpy", "pandas", "snakemake", "pydantic"}.isdisjoint(loaded)
