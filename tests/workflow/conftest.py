import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A folder with the package installed from a wheel, which is what every test here runs."""
    folder = tmp_path_factory.mktemp("wheel")
    python = [sys.executable, "-m"]
    subprocess.run([*python, "build", "--wheel", "-n", "-o", folder, CHECKOUT], check=True)
    wheel = next(folder.glob("*.whl"))
    options = ["--no-deps", "--no-index", "--target", folder / "site"]
    subprocess.run([*python, "pip", "install", *options, wheel], check=True)
    return folder / "site"


@dataclass
class User:
    """Someone at a shell in `folder`."""

    folder: Path
    site: Path

    def __call__(self, *arguments, status=0):
        done = subprocess.run(
            [self.site / "bin/wpwbench", *map(str, arguments)],
            cwd=self.folder,
            env=os.environ | {"PYTHONPATH": str(self.site)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert done.returncode == status, done.stdout[-6000:]
        return done.stdout

    def overlay(self, **settings):
        path = self.folder / "overlay.yaml"
        path.write_text(yaml.safe_dump(settings))
        return f"--configfile={path}"

    def would_run(self, *arguments):
        """The stages with work to do, as `features m4` or `vote`."""
        planned = self("run", *arguments, "--dry-run")
        found = re.findall(r"output: work/(\w+)/(?:(\w+)-)?[0-9a-f]{12}/", planned)
        return {" ".join(stage).strip() for stage in found}

    def frozen(self):
        paths = [*self.folder.glob("results/**/*"), *self.folder.glob("decision_log/**/*")]
        return {
            str(path.relative_to(self.folder)): path.read_bytes()
            for path in paths
            if path.is_file()
        }

    def entry(self, study, name):
        return yaml.safe_load((self.folder / f"decision_log/{study}/{name}.yaml").read_bytes())


@pytest.fixture(scope="session")
def new_user(site, tmp_path_factory):
    return lambda: User(tmp_path_factory.mktemp("étude ecg"), site)
