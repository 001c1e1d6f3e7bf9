"""`hexpop import`."""

from pathlib import Path

import click

from ..importer import Zero, import_levels
from .common import force_option, say


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    "folder",
    metavar="DIR",
    type=click.Path(path_type=Path),
    required=True,
    help="The folder to write the scenes in.",
)
@click.option(
    "--zero",
    type=click.Choice(["color", "empty"]),
    help="What the token 0 means. By default the file decides, and the choice is printed.",
)
@force_option
def import_(file: Path, folder: Path, zero: Zero | None, force: bool) -> None:
    """Turn Frozen Bubble levels, a plain grid or a CSV file into scenes."""
    imported = import_levels(file, folder, zero=zero, overwrite=force)
    for note in imported.notes:
        say(f"{file}: {note}")
    count = len(imported.paths)
    say(f"Wrote {imported.paths[0]}" if count == 1 else f"Wrote {count} levels in {folder}")
