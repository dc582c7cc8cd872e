import hashlib
import os
import socket
import threading

import pytest

from wpwbench.corpora import download
from wpwbench.corpora.download import Release, UnavailableError

NAME = "corpus/1.0"
FILES = {f"records/{n}.{suffix}": f"{n} {suffix}".encode() for n in "abc" for suffix in "hd"}


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr("pooch.core.time.sleep", lambda _: None)


@pytest.fixture
def origin(tmp_path):
    root = tmp_path / "origin"
    (root / NAME / "records").mkdir(parents=True)
    lines = []
    for name, content in FILES.items():
        (root / NAME / name).write_bytes(content)
        lines.append(f"{hashlib.sha256(content).hexdigest()} {name}\n")
    (root / NAME / "SHA256SUMS.txt").write_text("".join(lines))
    return root


@pytest.fixture
def mirror(origin, serve):
    return serve(origin)


def on_disk(release):
    paths = (release.folder / "records").iterdir()
    return {f"records/{path.name}": path.read_bytes() for path in paths}


def test_only_wanted_files_are_fetched_and_only_once(mirror, tmp_path):
    release = Release(NAME, tmp_path / "data", [mirror.url])
    release.fetch_matching("records/*.h")
    assert on_disk(release) == {name: FILES[name] for name in FILES if name.endswith(".h")}
    release.fetch(list(FILES))
    assert on_disk(release) == FILES
    assert [mirror.requests[f"{NAME}/{name}"] for name in FILES] == [1] * len(FILES)


def test_workers_that_share_a_new_folder_do_not_collide(mirror, tmp_path, monkeypatch):
    makedirs = os.makedirs

    def slow_makedirs(*arguments, **options):
        threading.Event().wait(0.1)
        makedirs(*arguments, **options)

    monkeypatch.setattr(os, "makedirs", slow_makedirs)
    release = Release(NAME, tmp_path / "data", [mirror.url], workers=4)
    release.fetch(list(FILES))
    assert on_disk(release) == FILES


def test_files_on_disk_are_used_as_they_are(mirror, tmp_path):
    release = Release(NAME, tmp_path / "data", [mirror.url])
    (release.folder / "records").mkdir(parents=True)
    (release.folder / "records/a.h").write_text("mine")
    release.fetch_matching("records/*.h")
    release.fetch(["records/a.h"])
    assert on_disk(release) == {"records/a.h": b"mine"}
    assert not mirror.requests


@pytest.mark.parametrize("mishap", [429, 500, "corrupt", "cut"])
def test_a_passing_fault_is_retried(mirror, tmp_path, mishap):
    mirror.mishaps[f"{NAME}/records/b.d"] = [mishap]
    release = Release(NAME, tmp_path / "data", [mirror.url])
    release.fetch(list(FILES))
    assert on_disk(release) == FILES


@pytest.mark.parametrize(
    ("mishap", "cause"),
    [(500, "HTTP 500"), ("corrupt", "does not match SHA256SUMS"), ("cut", "no complete answer")],
)
def test_a_lasting_fault_leaves_no_bad_file_and_the_next_run_resumes(
    mirror, tmp_path, mishap, cause
):
    mirror.mishaps[f"{NAME}/records/c.d"] = [mishap] * 3
    release = Release(NAME, tmp_path / "data", [mirror.url])
    with pytest.raises(UnavailableError, match=rf"(?s)lacks records/c\.d.*{cause}"):
        release.fetch(list(FILES))
    assert on_disk(release) == {name: FILES[name] for name in FILES if name != "records/c.d"}
    release.fetch(list(FILES))
    assert on_disk(release) == FILES
    assert mirror.requests[f"{NAME}/records/a.h"] == 1


def test_the_next_mirror_supplies_what_the_first_cannot(origin, serve, tmp_path):
    (tmp_path / "empty").mkdir()
    empty, faulty, sound = serve(tmp_path / "empty"), serve(origin), serve(origin)
    faulty.mishaps[f"{NAME}/records/a.d"] = [404] * 3
    release = Release(NAME, tmp_path / "data", [empty.url, faulty.url, sound.url])
    release.fetch(list(FILES))
    assert on_disk(release) == FILES
    assert set(sound.requests) == {f"{NAME}/SHA256SUMS.txt", f"{NAME}/records/a.d"}


def test_a_silent_mirror_is_given_up_with_what_to_fetch_and_where(tmp_path, monkeypatch):
    assert (download.RETRIES + 1) * 2 * download.TIMEOUT_S < 60
    monkeypatch.setattr(download, "TIMEOUT_S", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        release = Release(NAME, tmp_path, [f"http://127.0.0.1:{silent.getsockname()[1]}"])
        with pytest.raises(UnavailableError) as refusal:
            release.fetch(["records/a.h"])
    for fact in ("records/a.h", "ReadTimeout", str(release.folder)):
        assert fact in str(refusal.value)


def test_a_listed_path_cannot_leave_the_release(origin, mirror, tmp_path):
    (origin / "corpus/x.h").write_bytes(b"")
    with (origin / NAME / "SHA256SUMS.txt").open("a") as checksums:
        checksums.write(f"{hashlib.sha256().hexdigest()} records/../../x.h\n")
    Release(NAME, tmp_path / "data", [mirror.url]).fetch_matching("*.h")
    assert sorted(path.name for path in (tmp_path / "data").rglob("*.h")) == ["a.h", "b.h", "c.h"]


def test_real_headers_arrive_whole(real_data, serve, tmp_path):
    release = Release("ecg-arrhythmia/1.0.0", tmp_path, [serve(real_data).url])
    release.fetch_matching("WFDBRecords/*/*/*.hea")
    fetched = [path.relative_to(tmp_path) for path in tmp_path.rglob("JS*")]
    assert len(fetched) == 722
    assert all((tmp_path / p).read_bytes() == (real_data / p).read_bytes() for p in fetched)
