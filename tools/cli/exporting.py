"""`hexpop export`."""

from pathlib import Path

import click

from ..packs import export_pack
from ..packs.output import size_of
from .common import force_option, plugin_option, say
from .opening import opened, trust_option


def _consented(context: click.Context, argument: click.Parameter, name: str) -> str:
    """Like `opened`, but a zip keeps its own name, so that no export is written over it."""
    opened(context, argument, name)
    return name


@click.command()
@click.argument("source", callback=_consented)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    required=True,
    metavar="OUT",
    help="A name that ends in .zip, or else a folder. A pack is always a zip.",
)
@click.option("--desktop", is_flag=True, help="Build a program that needs no Python.")
@force_option
@trust_option
@plugin_option
def export(source: str, output: Path, desktop: bool, force: bool) -> None:
    """Share a project, a folder of levels, a level or `campaign`: by default, as a pack."""
    if desktop:
        _export_desktop(source, output, force)
    else:
        _export_pack(source, output, force)


def _export_pack(source: str, output: Path, force: bool) -> None:
    names = export_pack(source, output, overwrite=force)
    size = f"{len(names)} files, {-(-size_of(output) // 1000):,} kB"
    say(f"Wrote {output} ({size}). Play it: hexpop play {output}")


def _export_desktop(source: str, output: Path, force: bool) -> None:
    from ..export.desktop import export_desktop

    program = export_desktop(source, output, overwrite=force)
    start = f"Play it: {output / program}" if output.is_dir() else f"Unzip it, and start {program}"
    say(f"Wrote {output} ({size_of(output) / 1e6:.0f} MB). {start}")
