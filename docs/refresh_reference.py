"""Rewrites reference.md and api.md from the classes and functions that they describe.

Run: python docs/refresh_reference.py
With --check it writes nothing, and exits with 1 if they are out of date.
With --add it puts new public names on api.md, which promises that they stay.
"""

import dataclasses
import inspect
import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

import api_page

from hexpop.engine import Cell, Cells, Point, load_world
from hexpop.engine.ecs.names import current_names
from hexpop.engine.expressions.functions import signature_of
from hexpop.engine.expressions.parsing import Expression
from hexpop.engine.project.project import SCREEN_NAMES
from hexpop.engine.scene.build.blueprint import Blueprint
from hexpop.engine.scene.build.fields import REQUIRED, fields_of
from hexpop.engine.scene.read.finder import builtin_scenes, find_builtin
from hexpop.scenes.game import DEFAULT_BASE
from hexpop.systems.shooter.pieces import pieces_of
from hexpop.tools.checker import load_any

PAGE = Path(__file__).with_name("reference.md")
MARK = "<!-- The rest is written by: python docs/refresh_reference.py -->\n"
WORDS = {int: "whole number", float: "number", str: "text", bool: "true or false"}
SHAPES = {Cell: "cell", Point: "point", Cells: "cells", Any: "value", Expression: "expression"}
BOUNDS = {"gt": "above", "ge": "from", "le": "to", "max_length": "of length up to"}


def kind_of(annotation: Any) -> str:
    origin, parts = get_origin(annotation), get_args(annotation)
    if annotation in SHAPES:
        return SHAPES[annotation]
    if origin is Annotated and parts[1] == "whole":
        return f"{kind_of(parts[0])}, written with no field's name"
    if origin is Annotated and parts[1] == "message":
        return kind_of(parts[0])
    if origin is Annotated:
        limits = ((word, getattr(parts[1], key, None)) for key, word in BOUNDS.items())
        bounds = [f"{word} {limit:,}" for word, limit in limits if limit is not None]
        return parts[1] if isinstance(parts[1], str) else " ".join([kind_of(parts[0]), *bounds])
    if origin is Literal:
        return ", ".join(f"`{word}`" for word in parts)
    if origin in (list, tuple, dict):
        inner = "; ".join(dict.fromkeys(kind_of(part) for part in parts if part is not ...))
        return f"{'mapping' if origin is dict else 'pair' if len(parts) == 2 else 'list'} ({inner})"
    if origin is not None:
        return " or ".join(kind_of(part) for part in parts if part is not type(None))
    if annotation.__name__ == "Prefab":
        return "scene"
    if dataclasses.is_dataclass(annotation):
        return " or ".join(f"`{{{name}: ...}}`" for name in fields_of(annotation))
    return WORDS.get(annotation) or str(annotation.__name__)


def fields(maker: Any) -> str:
    def default(value: Any) -> str:
        return "" if value is REQUIRED else f" = `{json.dumps(value, default=str)}`"

    each = fields_of(maker).items()
    return "<br>".join(f"`{n}`{default(f.default)}: {kind_of(f.annotation)}" for n, f in each)


def summary(item: object) -> str:
    return " ".join((inspect.getdoc(item) or "").split("\n\n")[0].split())


def names(items: Iterable[str]) -> str:
    return ", ".join(f"`{item}`" for item in items)


def table(title: str, columns: str, rows: Iterable[tuple[str, ...]]) -> str:
    lines = [columns.split(), ["---"] * len(columns.split())]
    lines += [[f"`{name}`", *rest] for name, *rest in sorted(rows)]
    return f"\n## {title}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)


def scenes(folder: str) -> Iterator[tuple[str, Blueprint]]:
    for name in [*builtin_scenes(), *pieces_of()]:
        if (path := find_builtin(name)) and path.parent.name == folder:
            # The default base has no board of its own.
            text = f"extends: {name}\nboard: R"
            bare = name == DEFAULT_BASE
            with load_world("level.yaml", text=text) if bare else load_any(name) as world:
                yield name, world.resource(Blueprint)


def menus() -> Iterator[tuple[str, Blueprint]]:
    for name in SCREEN_NAMES:
        with load_world(find_builtin(name) or name) as world:
            yield name, world.resource(Blueprint)


def prefab_keys(blueprint: Blueprint) -> str:
    assert blueprint.composed is not None
    keys = blueprint.composed.root.keys.items()
    return names(f"{key}: {json.dumps(value.plain())}".replace('"', "") for key, value in keys)


def signal_row(signal: tuple[str, Any]) -> tuple[str, ...]:
    name, kind = signal
    package = ".".join(kind.__module__.split(".")[:2])
    audience = "" if getattr(kind, "connectable", True) else " For systems only."
    return name, f"`{package}.{kind.__name__}`", summary(kind) + audience, fields(kind)


def function_row(name: str, function: Any) -> tuple[str, ...]:
    signature = signature_of(function)
    written = [
        f"*{p.name}" if p.kind is p.VAR_POSITIONAL else str(p.replace(annotation=p.empty))
        for p in signature.python.parameters.values()
    ]
    return f"{name}({', '.join(written)})", signature.result, summary(function)


def tables() -> str:
    known = current_names()
    systems = [(n, summary(s)) for n, s in known.systems.items() if not n.startswith("screen_")]
    built_in = [(n, names(b.root.children), names(b.systems)) for n, b in scenes("builtin")]
    built_in += [(n, names(b.root.children), names(b.systems)) for n, b in menus()]
    helps = {name: piece.help for name, piece in pieces_of().items()}
    prefabs = [(n, prefab_keys(b), helps.get(n, "")) for n, b in scenes("prefabs")]
    components = [(n, summary(c), fields(c)) for n, c in known.components.items()]
    actions = [(n, summary(a), fields(a)) for n, a in known.actions.items()]
    functions = [function_row(*item) for item in known.table("function").items()]
    values = [(n, signature_of(v).result, summary(v)) for n, v in known.table("value").items()]
    return "".join(
        [
            table("Built-in scenes", "scene nodes systems", built_in),
            table("Prefabs", "prefab is help", prefabs),
            table("Components", "component meaning fields", components),
            table("Systems", "system does", systems),
            table("Signals", "signal class meaning fields", map(signal_row, known.signals.items())),
            table("Actions", "action does with", actions),
            table("Functions", "function gives meaning", functions),
            table("Named values", "name gives meaning", values),
            f"\n## Images\n\n{names(sorted(known.images))}\n",
        ]
    )


if __name__ == "__main__":
    old = PAGE.read_text(encoding="utf-8")
    new = old.partition(MARK)[0] + MARK + tables()
    if "--check" not in sys.argv:
        PAGE.write_text(new, encoding="utf-8")
    elif new != old:
        sys.exit("docs/reference.md is out of date; run: python docs/refresh_reference.py")
    sys.exit(api_page.refresh(MARK, check="--check" in sys.argv, add="--add" in sys.argv) or 0)
