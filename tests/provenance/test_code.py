import pytest

from wpwbench.provenance.code import SourceTree

MODULES = {
    "step": '''
from wpwbench.near import helper
from wpwbench.other import unrelated
LIMIT = 1
def run():
    """Runs."""
    return helper(LIMIT)
def elsewhere():
    return unrelated(2)
''',
    "near": "from wpwbench import far\ndef helper(x): return far.SCALE * x",
    "far": "SCALE = 3",
    "other": "def unrelated(x): return 4",
    "plugin": "WIDTH = 5",
}


@pytest.mark.parametrize(
    ("old", "new", "matters"),
    [
        ("LIMIT = 1", "LIMIT = 9", True),
        ("SCALE = 3", "SCALE = 9", True),
        ("WIDTH = 5", "WIDTH = 9", True),
        ("SCALE = 3", "SCALE = (3)  # why", False),
        ("Runs.", "Walks.", False),
        ("unrelated(2)", "unrelated(9)", False),
        ("return 4", "return 9", False),
    ],
)
def test_a_digest_follows_the_code_that_a_step_reaches(tmp_path, old, new, matters):
    digests = set()
    for replacement in (old, new):
        for name, text in MODULES.items():
            (tmp_path / f"{name}.py").write_text(text.replace(old, replacement))
        digests.add(SourceTree(tmp_path).digest("wpwbench.step", "run", ["wpwbench.plugin"]))
    assert len(digests) == 1 + matters
