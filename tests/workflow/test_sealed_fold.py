import shutil

import pandas as pd
import pytest

LEDGER = "decision_log/demo/ledger"
SMALL = {
    "study": "small",
    "simulation": {"ptbxl_records": 100, "csn_records": 100},
    "expected": None,
    "shards": 1,
    "external_corpora": [],
    "detectors": ["m4"],
    "vote": {"members": ["m4"]},
}
CHANGED = SMALL | {"detector_settings": {"m4": {"trees": {"rounds": 20}}}}


def contacts(user):
    return sorted(path.name for path in (user.folder / LEDGER).glob("0*"))


def sealed(user):
    return {name: data for name, data in user.frozen().items() if "test" in name or LEDGER in name}


@pytest.fixture(scope="module")
def opened(new_user):
    """A listed study whose first attempt died reading the test fold, and whose second did not."""
    user = new_user()
    (user.folder / LEDGER).mkdir(parents=True)
    (user.folder / LEDGER / "studies.yaml").write_text("format: 1\nstudies: [small]\n")
    user("run", "demo", "development", user.overlay(**SMALL))
    user("run", "demo", "test", user.overlay(**SMALL), "--omit-from", "open_test_fold")

    last = pd.read_csv(next(user.folder.glob("work/labels/*/test.csv"))).iloc[-1]
    signal = next(user.folder.glob(f"work/simulation/*/data/{last.release}/{last.signal}"))
    away = signal.rename(signal.with_suffix(".away"))
    assert signal.name in user("run", "demo", "test", user.overlay(**SMALL), status=1)
    assert contacts(user) == []
    away.rename(signal)

    user("run", "demo", "test", user.overlay(**SMALL))
    return user


@pytest.fixture
def clone(opened, new_user):
    user = new_user()
    for committed in ("results", "decision_log"):
        shutil.copytree(opened.folder / committed, user.folder / committed)
    return user


def test_a_run_that_died_spent_no_contact(opened):
    assert contacts(opened) == ["001-small"]


def test_a_fresh_clone_reproduces_the_contact_on_one_core(opened, clone):
    clone("run", "demo", "test", clone.overlay(**SMALL), "--cores", 1)
    assert clone.frozen() == opened.frozen()


def test_a_changed_design_is_refused_in_a_fresh_clone_and_with_forceall(opened, clone):
    for options in ([], ["--forceall"]):
        output = clone("run", "demo", "test", clone.overlay(**CHANGED), *options, status=1)
        assert "trees.rounds: 200 -> 20" in output
        assert sealed(clone) == sealed(opened)

    clone("run", "demo", "test", clone.overlay(**CHANGED, contact_reason="A reviewer asked."))
    assert contacts(clone) == ["001-small", "002-small"]
    assert clone.entry("small", "51-test")["earlier_contacts_with_these_records"] == ["001-small"]
