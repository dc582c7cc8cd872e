"""The studies and the workflow that come with the package."""

from pathlib import Path

SHIPPED_STUDIES = ("paper", "ptbxl100", "demo")


def pipeline_dir() -> Path:
    """The folder with Snakefile, workflow/ and config/: inside a wheel, or the checkout."""
    package = Path(__file__).parents[1]
    return package / "pipeline" if (package / "pipeline").is_dir() else package.parents[1]
