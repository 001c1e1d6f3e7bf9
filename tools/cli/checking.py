"""`hexpop check`."""

import dataclasses
import sys

import click

from .. import checker
from .common import json_option, plugin_option, say, say_json


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@json_option
@plugin_option
def check(paths: tuple[str, ...], as_json: bool) -> None:
    """Report every fault in scene files and folders."""
    results = checker.check(paths)
    ok = all(result.ok for result in results)
    if as_json:
        say_json({"ok": ok, "files": [_as_json(result) for result in results]})
    else:
        _print_problems(results)
    sys.exit(0 if ok else 1)


def _as_json(result: checker.Checked) -> dict[str, object]:
    problems = [dataclasses.asdict(problem) for problem in result.problems]
    return {"path": str(result.path), "ok": result.ok, "problems": problems}


def _print_problems(results: list[checker.Checked]) -> None:
    # A fault in a shared file is told once, not once for each level that uses it.
    distinct = {(p.file, p.line, p.column, p.message): p for r in results for p in r.problems}
    for problem in distinct.values():
        say(str(problem))
    errors = sum(problem.severity == "error" for problem in distinct.values())
    counts = {"file": len(results), "error": errors, "warning": len(distinct) - errors}
    say(", ".join(f"{count} {noun}{'s' * (count != 1)}" for noun, count in counts.items()))
