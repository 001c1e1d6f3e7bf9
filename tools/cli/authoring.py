"""`hexpop new`, `hexpop tree` and `hexpop schema`."""

import json
from pathlib import Path

import click

from ...engine.app.files import write_atomically
from ...engine.scene.finder import SUFFIXES
from ...engine.scene.schema import project_schema, scene_schema
from ..checker import load_any
from ..starter import SCHEMA_FILE, starter_level
from ..tree import tree_lines
from .common import force_option, plugin_option, say, say_json
from .opening import opened, trust_option


@click.command()
@click.argument("file", type=click.Path(path_type=Path, dir_okay=False), default="level.yaml")
@force_option
@plugin_option
def new(file: Path, force: bool) -> None:
    """Write a starter level, and the JSON Schema beside it."""
    if file.suffix.lower() not in SUFFIXES:
        file = file.with_name(f"{file.name}.yaml")
    write_atomically(file, starter_level(file), overwrite=force)
    schema_path = file.with_name(SCHEMA_FILE)
    if force or not schema_path.exists():
        write_atomically(schema_path, json.dumps(scene_schema(), indent=2) + "\n")
    say(f"Wrote {file}. Play it while you edit it: hexpop play {file}")


@click.command()
@click.argument("level", callback=opened)
@trust_option
@plugin_option
def tree(level: str) -> None:
    """Show a scene's nodes, and which file set each value."""
    with load_any(level) as world:
        say("\n".join(tree_lines(world)))


@click.command()
@click.option("--project", is_flag=True, help="That of project.yaml instead.")
@plugin_option
def schema(project: bool) -> None:
    """Print the JSON Schema of scene files."""
    say_json(project_schema() if project else scene_schema())
