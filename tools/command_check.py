"""Finds the commands of a menu's scene that the game would never offer."""

from collections.abc import Iterator, Sequence

from ..engine.project.project import SCREEN_NAMES
from ..engine.scene.build.blueprint import Blueprint
from ..engine.scene.build.compose import Node
from ..engine.scene.loader import load_world
from ..engine.scene.read.finder import find_builtin, is_menu
from ..engine.scene.read.problems import Problem, Report, quote, unknown
from ..engine.scene.read.values import Value, items_of
from ..scenes.session.commands import ONLY_BY_CLICK, Command, give_command


def command_problems(blueprint: Blueprint, listed_as: Sequence[str]) -> list[Problem]:
    """It has the commands of each screen that it extends, has the system of, or is `listed_as`."""
    written = [pair for pair in _commands_in(blueprint) if not pair[0].place.source.is_builtin]
    if not written:
        return []
    bases = [file.stem for file in blueprint.files if is_menu(file)]
    screens = [n for n in SCREEN_NAMES if n in (*bases, *listed_as) or blueprint.lists(n)]
    known = {"back"}
    needs: dict[str, str] = {}
    for screen in screens:
        with load_world(find_builtin(screen) or screen) as world:
            built_in = world.resource(Blueprint)
        names = {name.text for name, _ in _commands_in(built_in)}
        if built_in.lists(screen) and not blueprint.lists(screen):
            needs |= dict.fromkeys(names, screen)
        else:
            known |= names
    report = Report()
    for name, is_on_button in written:
        if name.text in ONLY_BY_CLICK and not is_on_button:
            does = "uses the clipboard" if name.text in ("share", "paste") else "writes a file"
            message = f"{quote(name.text)} {does}, so only a button's `command` can give it"
        elif name.text in known:
            continue
        elif system := needs.get(name.text):
            message = (
                f"{quote(name.text)} is offered by the system `{system}`; list it in `systems`"
            )
        else:
            message = unknown("command", name.text, sorted({*known, *needs}))
        report.error(name.place, message)
    return report.problems


def _commands_in(blueprint: Blueprint) -> Iterator[tuple[Value, bool]]:
    """The name of each command as written, and whether a button gives it or a connection."""
    names = blueprint.names
    component, action = names.components.key_of(Command), names.actions.key_of(give_command)
    nodes: list[Node] = [blueprint.composed.root] if blueprint.composed else []
    for node in nodes:
        nodes += node.children.values()
        if button := node.keys.get(component or ""):
            yield button.entries.get("name", button), True
        given: list[Value] = []
        for connection in items_of(node.keys.get("connections")):
            keys = connection.entries
            if (
                "with" in keys
                and "action" in keys
                and keys["action"].name_in(names.actions) == action
            ):
                given.append(keys["with"])
            for step in items_of(keys.get("do")):
                given += (
                    value
                    for key, value in step.entries.items()
                    if names.actions.key_for(key, shipped=value.where.source.is_shipped) == action
                )
        yield from ((value.entries.get("name", value), False) for value in given)
