"""`hexpop export`."""

import contextlib
import signal
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

import click

from ...engine.saves.drafts import draft_folder
from ..packs import export_pack
from ..packs.listing import Listing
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
    click.get_current_context().with_resource(_tidy_exit_on_sigterm())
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


@contextlib.contextmanager
def _tidy_exit_on_sigterm() -> Iterator[None]:
    """Python's default is to die at once, which would leave drafts, and PyInstaller running."""
    with contextlib.ExitStack() as undo:
        if threading.current_thread() is threading.main_thread():
            before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
            undo.callback(signal.signal, signal.SIGTERM, before)
        yield


def _export_pack(source: str, output: Path, force: bool) -> None:
    names = export_pack(source, output, overwrite=force, show=_show)
    size = f"{len(names)} files, {-(-size_of(output) // 1000):,} kB"
    say(f"Wrote {output} ({size}). Play it: hexpop play {typed(output)}")


def _export_desktop(source: str, output: Path, force: bool) -> None:
    from ..export.desktop.exporting import export_desktop

    program = export_desktop(source, output, overwrite=force, tell=say, show=_show)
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

    export_web(source, output, overwrite=force, runtime=runtime, tell=_tell, show=_show)
    advice = "" if then_serve else " Put it on any static host, or add --serve to play it here."
    say(f"Wrote {output} ({size_of(output) / 1e6:.1f} MB).{advice}")
    if then_serve:
        serve(output, tell=say)


def _try_web(source: str, runtime: Path | None) -> None:
    from ..export.web.exporting import export_web
    from ..export.web.serve import serve

    with draft_folder(Path(tempfile.gettempdir())) as folder:
        export_web(source, site := folder / "site", runtime=runtime, tell=_tell, show=_show)
        serve(site, tell=say)


def _show(listing: Listing) -> None:
    say("\n".join([*listing.taken_lines(), *listing.left_out_lines()]))


def _tell(text: str) -> None:
    say(text, err=True)
