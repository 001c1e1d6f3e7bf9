"""`hexpop export`."""

import tempfile
from pathlib import Path

import click

from ..packs import export_pack
from ..packs.output import size_of
from .common import force_option, plugin_option, say, typed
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
    metavar="OUT",
    help="A name that ends in .zip, or else a folder. A pack is always a zip.",
)
@click.option("--desktop", is_flag=True, help="Build a program that needs no Python.")
@click.option("--web", is_flag=True, help="Build a web page, for any static host.")
@click.option(
    "--serve", is_flag=True, help="With --web: show the page on this machine. -o may be left out."
)
@click.option(
    "--runtime",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="With --web: take Pyodide from this folder, and not from the network.",
)
@force_option
@trust_option
@plugin_option
def export(
    source: str,
    output: Path | None,
    desktop: bool,
    web: bool,
    serve: bool,
    runtime: Path | None,
    force: bool,
) -> None:
    """Share a project, a folder of levels, a level or `campaign`: by default, as a pack."""
    if web and desktop:
        raise click.UsageError("give --web or --desktop, not both")
    if (serve or runtime) and not web:
        raise click.UsageError(f"{'--serve' if serve else '--runtime'} goes only with --web")
    if output is None:
        if not serve:
            advice = " Or give --serve, to try the page without keeping it." * web
            raise click.UsageError(f"Missing option '-o' / '--output'.{advice}")
        _try_web(source, runtime)
    elif web:
        _export_web(source, output, runtime, force, then_serve=serve)
    elif desktop:
        _export_desktop(source, output, force)
    else:
        _export_pack(source, output, force)


def _export_pack(source: str, output: Path, force: bool) -> None:
    names = export_pack(source, output, overwrite=force)
    size = f"{len(names)} files, {-(-size_of(output) // 1000):,} kB"
    say(f"Wrote {output} ({size}). Play it: hexpop play {typed(output)}")


def _export_desktop(source: str, output: Path, force: bool) -> None:
    from ..export.desktop.exporting import export_desktop

    program = export_desktop(source, output, overwrite=force, tell=say)
    start = (
        f"Play it: {typed(output / program)}"
        if output.is_dir()
        else f"Unzip it, and start {program}"
    )
    say(f"Wrote {output} ({size_of(output) / 1e6:.0f} MB). {start}")


def _export_web(
    source: str, output: Path, runtime: Path | None, force: bool, *, then_serve: bool
) -> None:
    from ..export.web.exporting import export_web
    from ..export.web.serve import serve

    export_web(source, output, overwrite=force, runtime=runtime, tell=_tell)
    advice = "" if then_serve else " Put it on any static host, or add --serve to play it here."
    say(f"Wrote {output} ({size_of(output) / 1e6:.1f} MB).{advice}")
    if then_serve:
        serve(output, tell=say)


def _try_web(source: str, runtime: Path | None) -> None:
    from ..export.web.exporting import export_web
    from ..export.web.serve import serve

    with tempfile.TemporaryDirectory(prefix="hexpop-", ignore_cleanup_errors=True) as folder:
        export_web(source, site := Path(folder, "site"), runtime=runtime, tell=_tell)
        serve(site, tell=say)


def _tell(text: str) -> None:
    say(text, err=True)
