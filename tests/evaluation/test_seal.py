from dataclasses import replace

import numpy as np
import pytest

from wpwbench.errors import InputError
from wpwbench.evaluation import seal
from wpwbench.evaluation.seal import Design, Ledger, SealError, check_reproduction, recorded_scores


@pytest.fixture
def scores(make_records):
    return make_records(200, 20).assign(m4=np.linspace(1, 0, 200).round(4))


@pytest.fixture
def design(scores):
    return Design("paper", {"filter": {"order": 4}}, scores, ())


@pytest.fixture
def opened(tmp_path, design, scores):
    ledger = Ledger(tmp_path)
    assert ledger.admit(design, None) is None
    ledger.record(design, None, scores)
    return Ledger(tmp_path)


def test_the_same_design_within_tolerance_is_a_reproduction(opened, design, scores):
    nearly = replace(design, development_scores=scores.assign(m4=scores["m4"] + 1e-6))
    contact = opened.admit(nearly, None)
    assert contact.folder.name == "001-paper"
    assert list(recorded_scores(contact)["m4"]) == list(scores["m4"])


def test_other_settings_are_refused_by_name(opened, design):
    with pytest.raises(SealError, match=r"filter\.order: 4 -> 2"):
        opened.admit(replace(design, settings={"filter": {"order": 2}}), None)


def test_other_development_scores_are_refused(opened, design, scores):
    with pytest.raises(SealError, match="in development, the scores of m4 differ"):
        opened.admit(replace(design, development_scores=scores.assign(m4=1 - scores["m4"])), None)


def test_an_unlisted_study_needs_a_reason_and_goes_on_the_record(opened, design, scores):
    other = replace(design, study="mine")
    with pytest.raises(SealError, match="does not list this study"):
        opened.admit(other, None)
    assert opened.admit(other, "a reviewer asked") is None
    contact = opened.record(other, "a reviewer asked", scores)
    assert (contact.folder.name, contact.reason) == ("002-mine", "a reviewer asked")
    assert opened.earlier_contacts_with(contact) == ["001-paper"]


def test_a_failed_reproduction_reveals_no_figure(opened, design, scores):
    with pytest.raises(SealError, match=r"\(the scores of m4 differ\)"):
        check_reproduction(opened.contacts[0], design, scores.assign(m4=1 - scores["m4"]))


def test_a_run_that_dies_while_recording_spends_no_contact(tmp_path, design, scores, monkeypatch):
    def die(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patch.setattr(seal, "digest_files", die)
        Ledger(tmp_path).record(design, None, scores)
    ledger = Ledger(tmp_path)
    assert ledger.contacts == []
    assert ledger.record(design, None, scores).number == 1


def test_edited_scores_shut_the_ledger(opened):
    (opened.contacts[0].folder / seal.TEST_FILE).write_text("better")
    with pytest.raises(SealError, match=r"test_scores\.csv has changed"):
        Ledger(opened.folder)


def test_a_newer_format_is_refused(opened):
    path = opened.contacts[0].folder / "contact.yaml"
    path.write_text(path.read_text().replace("format: 1", "format: 2"))
    with pytest.raises(InputError, match=r"contact\.yaml: has `format: 2`"):
        Ledger(opened.folder)
