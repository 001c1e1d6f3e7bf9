"""Writes api.md from the public names' signatures and docstrings. refresh_reference.py runs it.

Each member with no underscore is either on the page or in PRIVATE.
"""

import ast
import functools
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

from api_source import Definition, bases, decorators, expanded, exports, own_members, require

PAGE = Path(__file__).with_name("api.md")
MODULES = [
    "hexpop.engine",
    "hexpop.engine.hex",
    "hexpop.systems",
    "hexpop.scenes",
    "hexpop.tools",
    "hexpop.tools.solver",
    "hexpop.tools.generator",
    "hexpop.tools.testing",
    "hexpop.tools.gym",
]
# Classes that no public module exports, but whose instances a program is given.
RETURNED = {
    "CellIndex": "hexpop.engine.board.cells",
    "Grid": "hexpop.engine.board.grid",
    "Hit": "hexpop.systems.shared.trajectory",
    "Outcome": "hexpop.scenes.moves",
    "Preview": "hexpop.scenes.game",
    "Signals": "hexpop.engine.ecs.signals",
    "Tree": "hexpop.engine.ecs.tree",
}
# Plumbing and the state of views, by class or module. These may change in any release.
PRIVATE = {
    "Bar": "announced",
    "Box": "beyond in_view offset",
    "BubbleEnv": "metadata spec",
    "CellIndex": "__init__ drop observe observers put",
    "Focus": "explained pressed",
    "Game": "clock",
    "Grid": "around cells_around shift steps upwards",
    "Hook": "wrong_answer",
    "Input": "actions let_go note",
    "Particles": "emitted showing",
    "Pen": "edges fade frame from_pixels layer on remember seen to_pixels unit x y",
    "Prefab": "become_root descendant",
    "SaveFile": "reload",
    "Signals": """__init__ add add_named deliver handlers has_audience inboxes is_awaited names
        pending subscribe unsubscribe unwatch watch""",
    "Sketch": "shapes",
    "Slider": "announced",
    "TextInput": "announced caret edited first_shown mark",
    "Tile": "image_box",
    "TileLayer": "strips",
    "TileMap": "cell_at center drawn_layers image_layers shape",
    "Toggle": "announced",
    "Tree": "__init__ attach detach family join leave move nodes",
    "Tween": "changes steps_done",
    "Versus": "blueprint",
    "VersusReplay": "start_on",
    "Viewport": "canvas_unit names unit",
    "World": """after_tick before_tick catch_up components_by_type esper_world expect_code
        has_used_random leave_groups mistakes names observers rearrange runs_users_code schedule
        watchers wrappers""",
    "hexpop.tools.solver": "start_hint",
}
# These tell the engine how to load or copy a class, and are private in every class.
MARKERS = {"connectable", "flat_tables", "is_for_root", "is_games_alone", "left_out"}
SPECIAL = re.compile(
    "__(init|call|enter|exit|[gs]etitem|delitem|contains|iter|len|add|sub|neg|r?mul)__"
)


@functools.cache
def sections() -> dict[str, list[Definition]]:
    found = {
        module: [require(module, name) for name in exports(module) if is_listed(module, name)]
        for module in MODULES
    }
    return found | {"Returned objects": [require(at, name) for name, at in RETURNED.items()]}


@functools.cache
def public_names() -> set[str]:
    return {each.name for section in sections().values() for each in section}


def is_listed(owner: str, name: str) -> bool:
    if name in MARKERS or name in PRIVATE.get(owner, "").split():
        return False
    return not name.startswith("_") or bool(SPECIAL.fullmatch(name))


def code(node: ast.AST, at: Definition) -> str:
    return ast.unparse(expanded(node, at.file, public_names()))


def signature(function: Definition, name: str) -> str:
    assert isinstance(function.node, ast.FunctionDef)
    parameters = re.sub(r"^(self|cls)\b(, /)?(, )?", "", code(function.node.args, function))
    returns = code(function.node.returns, function) if function.node.returns else "None"
    return f"{name}({parameters.replace('=', ' = ')})" + f" -> {returns}" * (returns != "None")


def options(call: ast.expr | None) -> dict[str | None, ast.expr]:
    return {keyword.arg: keyword.value for keyword in getattr(call, "keywords", ())}


def flag(call: ast.expr | None, name: str) -> object:
    return getattr(options(call).get(name), "value", None)


def all_members(kind: Definition) -> dict[str, tuple[Definition, Definition]]:
    """Each member with its class. Those of a private base count as the class's own."""
    members: dict[str, tuple[Definition, Definition]] = {}
    for base in bases(kind):
        if isinstance(base, Definition) and base.name not in public_names():
            members |= all_members(base)
    for name, member in own_members(kind).items():
        # To set an inherited field is not to define it again.
        if name not in members or member.node in getattr(kind.node, "body", ()):
            members[name] = member, kind
    return members


def listed_members(kind: Definition) -> dict[str, tuple[Definition, Definition]]:
    members = {name: each for name, each in all_members(kind).items() if is_listed(kind.name, name)}
    if "System" in base_names(kind):  # A built-in system is only made, and added to a world.
        return {name: each for name, each in members.items() if name == "__init__"}
    # Fields keep their order, which is that of the arguments.
    order = sorted(members, key=lambda name: isinstance(members[name][0].node, ast.FunctionDef))
    return {name: members[name] for name in sorted(order, key="__init__".__ne__)}


def base_names(kind: Definition) -> Iterator[str]:
    for base in bases(kind):
        if not isinstance(base, Definition):
            yield ast.unparse(base)
        elif base.name in public_names():
            yield base.name
        else:
            yield from base_names(base)


def type_of(member: Definition, owner: Definition) -> str:
    """An attribute's annotation, or else the type that its first value shows. It may be empty."""
    if isinstance(member.node, ast.AnnAssign):
        return code(member.node.annotation, member)
    if isinstance(member.value, ast.Constant):
        return type(member.value.value).__name__
    if isinstance(member.value, ast.Call) and ast.unparse(member.value.func) in public_names():
        return ast.unparse(member.value.func)
    if isinstance(member.value, ast.Name):
        for node in ast.walk(own_members(owner).get("__init__", member).node):
            if isinstance(node, ast.arg) and node.arg == member.value.id and node.annotation:
                return code(node.annotation, member)
    return ""


def attribute(member: Definition, owner: Definition) -> str:
    text, value, note = member.name, member.value, ""
    in_class = member.node in getattr(owner.node, "body", ())
    if isinstance(member.node, ast.AnnAssign) or not in_class:
        text = f"{text}: {type_of(member, owner)}".removesuffix(": ")
    field = value if value and ast.unparse(value).startswith("field(") else None
    if factory := options(field).get("default_factory"):
        value = factory.body if isinstance(factory, ast.Lambda) else ast.Call(factory, [], [])
    elif field:
        value = options(field).get("default")
    if value and in_class:
        text += " = " + code(value, member).replace("list()", "[]").replace("dict()", "{}")
    if flag(field, "init") is False:
        note = " (not an argument)"
    elif flag(field, "kw_only") or flag(decorators(owner.node).get("dataclass"), "kw_only"):
        note = " (by keyword)"
    return f"`{text}`{note}"


def bullet(member: Definition, owner: Definition) -> str:
    marks = decorators(member.node)
    if not isinstance(member.node, ast.FunctionDef):
        head = attribute(member, owner)
    elif marks.keys() & {"property", "cached_property"} and member.node.returns:
        head = f"`{member.name}: {code(member.node.returns, member)}`"
    else:
        on_class = marks.keys() & {"classmethod", "staticmethod"}
        head = f"`{signature(member, member.name)}`" + " (on the class)" * bool(on_class)
    doc = textwrap.indent(prose(member.doc), "  ").lstrip()
    return f"- {head}<br>{doc}" if doc else f"- {head}"


def prose(doc: str) -> str:
    """A docstring as Markdown, in which an example must be indented."""
    parts = doc.replace("\n\n::\n", "\n").replace("::\n", ":\n").split("\n\n")
    return "\n\n".join(textwrap.indent(part, "    " * part.startswith(">>>")) for part in parts)


def traits(item: Definition) -> Iterator[str]:
    marks = decorators(item.node)
    if "dataclass" in marks:
        yield "frozen dataclass" if flag(marks["dataclass"], "frozen") else "dataclass"
    if marks.keys() & {"Hook", "_PartOfFlight"}:
        yield "a `Hook`"
    yield from (f"extends `{name}`" for name in base_names(item))
    for mark in ("component", "declare_signal", "system"):
        for name in getattr(marks.get(mark), "args", ())[:1]:
            yield f"the {mark.removeprefix('declare_')} `{ast.literal_eval(code(name, item))}`"


def entry(item: Definition) -> str:
    head, bullets = list(traits(item)), []
    if "fixture" in decorators(item.node):
        head = ["a fixture of pytest"]
    elif isinstance(item.node, ast.FunctionDef):
        head.insert(0, f"`{signature(item, item.name)}`")
    elif isinstance(item.node, ast.ClassDef):
        bullets = [bullet(*each) for each in listed_members(item).values()]
    elif isinstance(item.node, ast.AnnAssign):
        head = [f"`{item.name}: {code(item.node.annotation, item)}`"]
    elif item.value:
        head = [f"`{item.name} = {code(item.value, item)}`"]
    parts = f"### {item.name}", ", ".join(head), prose(item.doc), "\n".join(bullets)
    return "".join(f"\n{part}\n" for part in parts if part)


def entries() -> str:
    text = ""
    first_in: dict[Definition, str] = {}
    for title, items in sections().items():
        text += f"\n## {title}\n"
        for item in sorted(items, key=lambda item: (item.name.lower(), item.name)):
            if (home := first_in.setdefault(item, title)) == title:
                text += entry(item)
            else:
                text += f"\n`{item.name}` is the same as in `{home}`.\n"
    return text


def names_on(page: str) -> set[str]:
    """The entries and members on a page, such as `hexpop.engine.World.spawn`."""
    names, section, entry = set(), "", ""
    for mark, name in re.findall(r"^(## |### |- `)([\w.]+)", page, re.MULTILINE):
        if mark == "## ":
            section = name
        elif mark == "### ":
            names.add(entry := f"{section}.{name}")
        elif entry:
            names.add(f"{entry}.{name}")
    return names


def undocumented() -> Iterator[str]:
    """The entries, methods and properties that have no docstring. A class explains its fields."""
    for item in {item for section in sections().values() for item in section}:
        if not item.doc:
            yield item.name
        members = listed_members(item) if isinstance(item.node, ast.ClassDef) else {}
        for name, (member, _) in members.items():
            if isinstance(member.node, ast.FunctionDef) and not member.doc and name[0] != "_":
                yield f"{item.name}.{name}"


def refresh(mark: str, *, check: bool, add: bool) -> str:
    """Rewrite the page below `mark`, unless `check`. Returns what is wrong, if anything."""
    old = PAGE.read_text(encoding="utf-8")
    new = old.partition(mark)[0] + mark + entries()
    if not add and (unplaced := sorted(names_on(new) - names_on(old))):
        return (
            f"these are new: {', '.join(unplaced)}\n"
            "Put those that users do not need in PRIVATE, in docs/api_page.py. To promise that the "
            "rest stay, run: python docs/refresh_reference.py --add"
        )
    if not check:
        PAGE.write_text(new, encoding="utf-8")
    elif new != old:
        return "docs/api.md is out of date; run: python docs/refresh_reference.py"
    return ""
