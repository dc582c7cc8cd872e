from wpwbench.provenance.log import Entry
from wpwbench.provenance.publishing import publish


def test_a_result_that_a_step_no_longer_writes_is_withdrawn(tmp_path):
    entry, results = Entry(tmp_path / "entry.yaml", "figures", True, {}, []), tmp_path / "results"
    (results / "figures").mkdir(parents=True)
    (results / "figures/mine.svg").write_text("not the step's")
    for names in (["a.svg", "b.svg"], ["a.svg"]):
        paths = [tmp_path / name for name in names]
        for path in paths:
            path.write_text(path.name)
        entry.write(decision="", rule="", results=paths, folder="figures")
        publish(entry.path, results, tmp_path / "log.yaml", tmp_path / "marker.json")
        assert sorted(path.name for path in results.glob("figures/*")) == [*names, "mine.svg"]
