import shutil
import socket

import numpy as np
import pytest

import wpwbench
from wpwbench.cli import main
from wpwbench.screening.review.listing import PAGE_SIZE


def turn_ranks_round(rows):
    return [
        row | {"percentile": at, "level": "low"} if row["level"] else row
        for at, row in enumerate(rows)
    ][::-1]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "clinic.example:8765"},
        {"Host": "127.0.0.1:8766"},
        {"Origin": "http://clinic.example"},
        {"Origin": "http://127.0.0.1:8766"},
        {"Origin": "null"},
        {"Authorization": ""},
    ],
)
def test_strangers_can_neither_read_nor_label(worklist, headers):
    anna = worklist.open()
    path = f"/api/cases/{anna.ids['wpw']}"
    change = {"fingerprint": anna.case("wpw")["fingerprint"], "label": "WPW"}
    assert anna.request(path, headers=headers).status_code == 403
    assert anna.request(f"{path}/label", change, headers).status_code == 403
    assert anna.labels() == {}


def test_only_the_page_and_listed_recordings_are_served(worklist):
    worklist.edit(lambda rows: [row for row in rows if row["record"] != "normal"])
    anna = worklist.open()
    with anna.request("/") as page:
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    for path in ("/api/cases/normal", "/api/cases/ecgs%2Fnormal.csv", "/..%2Fstore.py"):
        assert anna.request(path).status_code == 404


def test_the_tracing_is_the_file_in_microvolts(worklist):
    stored_uv = 1000 * np.loadtxt(worklist.folder / "ecgs/wpw.csv", delimiter=",", skiprows=1)
    tracing = worklist.open().case("wpw")["tracing"]
    shown_uv = np.transpose([tracing["signals_uv"][lead] for lead in tracing["leads"]])
    np.testing.assert_allclose(shown_uv, stored_uv - np.median(stored_uv, axis=0), atol=0.51)
    assert np.shape(list(tracing["median_beats_uv"].values())) == (12, 350)


def test_a_long_recording_opens_at_the_window_that_gave_the_score(worklist):
    anna = worklist.open()
    long = anna.case("long")
    assert (long["scored_window"], long["tracing"]["window_starts_s"]) == (1, [0, 10, 20])
    assert long["tracing"]["signals_uv"] == anna.case("wpw")["tracing"]["signals_uv"]
    last = anna.case("long", window=2)["tracing"]
    assert last["signals_uv"] == anna.case("normal")["tracing"]["signals_uv"]
    assert anna.case("long", "/explanation")["percentile"] == pytest.approx(long["percentile"])
    assert "no window 4" in anna.case("long", window=3)["error"]


def test_unscored_recordings_show_their_cause_and_what_they_hold(worklist):
    anna = worklist.open()
    assert {row["record"] for row in anna.rows(view="unscored")} == {"two_leads", "broken"}
    partial, broken = anna.case("two_leads"), anna.case("broken")
    assert "too short" in partial["notes"][0]
    lengths = {lead: len(uv) for lead, uv in partial["tracing"]["signals_uv"].items()}
    assert lengths == dict.fromkeys(["I", "II", "III", "aVR", "aVL", "aVF"], 2000)
    assert broken["tracing"] is None
    assert broken["status"] in broken["notes"][0]
    anna.save("broken", label="unreadable")
    assert worklist.open().labels() == {"broken": "unreadable"}


@pytest.mark.parametrize("absolute", [False, True])
def test_labels_follow_their_recordings(worklist, tmp_path, absolute):
    if absolute:
        worklist.edit(lambda rows: [row | {"path": worklist.folder / row["path"]} for row in rows])
    anna, given = worklist.open(), {"wpw": "WPW", "normal": "not WPW"}
    for record, label in given.items():
        anna.save(record, label=label)
    worklist.edit(turn_ranks_round)
    assert worklist.open().labels() == given
    moved = type(worklist)(worklist.folder.rename(tmp_path / "moved"))
    assert moved.open().labels() == given
    archive = (moved.folder / "ecgs").rename(tmp_path / "archive")
    wpwbench.score(archive, moved.path, rate_hz=500, unit="mV")
    assert moved.open().labels() == given


def test_another_recording_under_the_same_name_gets_no_label(worklist):
    anna = worklist.open()
    anna.save("wpw", label="WPW")
    change = {"fingerprint": anna.case("wpw")["fingerprint"], "label": "unsure"}
    shutil.copy(worklist.folder / "ecgs/normal.csv", worklist.folder / "ecgs/wpw.csv")
    assert anna.request(f"/api/cases/{anna.ids['wpw']}/label", change).status_code == 409
    assert worklist.open().labels() == {}
    assert "has changed" in anna.case("wpw", "/explanation")["absent"]


def test_two_servers_share_a_database_and_list_disagreements(worklist):
    anna, ben = worklist.open("Anna"), worklist.open("Ben")
    for reader, label in ((anna, "WPW"), (ben, "not WPW")):
        reader.save("wpw", label="WPW")
        reader.save("long", label=label)
    (row,) = anna.rows(view="disagreements")
    assert (row["record"], row["others"]) == ("long", [{"reader": "Ben", "label": "not WPW"}])
    worklist.open(" ben ").save("long", label="WPW")
    assert anna.rows(view="disagreements") == []


def test_blind_answers_do_not_depend_on_scores_order_or_other_readers(worklist):
    def all_that_ben_gets():
        ben = worklist.open("Ben", blind=True)
        lists = [ben.request(f"/api/{path}").json for path in ("session", "cases", "next")]
        return [*lists, ben.case("wpw"), ben.rows(view="no_patient")]

    before = all_that_ben_gets()
    worklist.open("Anna").save("wpw", label="WPW")
    worklist.edit(turn_ranks_round)
    assert all_that_ben_gets() == before
    ben = worklist.open("Ben", blind=True)
    assert ben.request(f"/api/cases/{ben.ids['wpw']}/explanation").status_code == 404
    assert ben.request("/api/manifest").status_code == 404
    assert ben.request("/api/cases", view="disagreements").status_code == 400
    assert ben.request("/api/cases", reader="Anna").status_code == 409


def test_a_long_worklist_comes_ranked_and_in_pages(worklist):
    changes = [
        {"record": f"r{at}", "path": f"r{at}.csv", "percentile": at / 9} for at in range(250)
    ]
    worklist.edit(lambda rows: [rows[0] | change for change in changes])
    anna = worklist.open()
    assert [row["record"] for row in anna.rows()] == [f"r{249 - at}" for at in range(PAGE_SIZE)]
    assert anna.rows(around=anna.ids["r0"])[-1]["position"] == 249
    assert [row["record"] for row in anna.rows(search="R249")] == ["r249"]
    assert anna.request("/api/next", **{"from": anna.ids["r150"]}).json["id"] == anna.ids["r149"]


def test_a_busy_port_is_named(worklist, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["review", str(worklist.path), "--no-browser", "--port", str(port)]) == 2
    assert f"--port {port}: Address already in use" in capsys.readouterr().err
