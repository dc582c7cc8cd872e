"""The `wpwbench` command. Its heavy imports are lazy, so that `--help` is instant."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from wpwbench.commands import delineate, review, score
from wpwbench.config.shipped import SHIPPED_STUDIES, pipeline_dir
from wpwbench.errors import InputError
lazy from wpwbench.evaluation.differences import print_differences
lazy from wpwbench.provenance.verification import verify

CONFIG_FLAGS = ("--configfile", "--configfiles")
# As a shell reports Ctrl-C.
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Exit status: 0 if all is well, 1 if a check fails, 2 for input that cannot be used."""
    options = _parser().parse_args(arguments)
    try:
        return int(options.command(options))
    except (InputError, OSError) as error:
        print(f"wpwbench: error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return INTERRUPTED


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wpwbench", description="A leakage-controlled benchmark of WPW detectors."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    score.add_to(commands)
    review.add_to(commands)
    delineate.add_to(commands)

    run = commands.add_parser(
        "run",
        help="run a study in the current folder",
        description="Run a study with Snakemake, writing to work/, results/ and decision_log/.",
    )
    run.add_argument("study", choices=SHIPPED_STUDIES)
    run.add_argument(
        "snakemake",
        nargs=argparse.REMAINDER,
        help="targets, then Snakemake's options; --configfile adds overlays to the study",
    )
    run.set_defaults(command=_run)

    diff = commands.add_parser(
        "diff",
        help="compare two sets of frozen scores",
        description="Compare scores and decision logs. Exits with 1 past the stated tolerances.",
    )
    for side in ("A", "B"):
        diff.add_argument(side, help="a results folder, a score file, REVISION or REVISION:PATH")
    diff.set_defaults(command=_diff)

    verify = commands.add_parser(
        "verify",
        help="check results against the logged digests",
        description="Check results/ and the ledger in the current folder against decision_log/.",
    )
    verify.add_argument("studies", nargs="*", metavar="STUDY", help="default: every study")
    verify.set_defaults(command=_verify)
    return parser


def snakemake_arguments(study: str, given: Sequence[str]) -> list[str]:
    """The user's arguments, with the study's config ahead of any overlay of theirs."""
    root = pipeline_dir()
    config = root / "config" / ("config.yaml" if study == "paper" else f"{study}.yaml")
    arguments: list[str] = []
    for argument in given:
        flag, _, overlay = argument.partition("=")
        arguments += [flag, str(config), overlay] if flag in CONFIG_FLAGS else [argument]
    if str(config) not in arguments:
        arguments += [CONFIG_FLAGS[0], str(config)]
    # Of several profiles the last wins, so the user's own overrides this one.
    defaults = ["--snakefile", root / "Snakefile", "--profile", root / "workflow/profiles/default"]
    return [*map(str, defaults), *filter(None, arguments)]


def _run(options: argparse.Namespace) -> None:
    arguments = snakemake_arguments(options.study, options.snakemake)
    os.execv(sys.executable, [sys.executable, "-m", "snakemake", *arguments])


def _diff(options: argparse.Namespace) -> bool:
    return not print_differences(options.A, options.B)


def _verify(options: argparse.Namespace) -> bool:
    outcomes = verify(Path(), options.studies)
    for subject, problems in outcomes.items():
        print(f"{subject}: {'FAILED' if problems else 'ok'}", *problems, sep="\n  ")
    return any(outcomes.values())
