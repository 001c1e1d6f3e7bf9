"""`hexpop export`."""

from pathlib import Path

import click

from ..packs import export_pack
from .common import force_option, plugin_option, say
from .opening import opened, trust_option


@click.command()
@click.argument("source", callback=opened)
@click.option("-o", "--output", type=click.Path(path_type=Path), required=True, metavar="PACK.zip")
@force_option
@trust_option
@plugin_option
def export(source: str, output: Path, force: bool) -> None:
    """Zip a project, a folder of levels, a level or `campaign`, with every file that it uses."""
    names = export_pack(source, output, overwrite=force)
    size = f"{len(names)} files, {-(-output.stat().st_size // 1000):,} kB"
    say(f"Wrote {output} ({size}). Play it: hexpop play {output}")
