"""A plugin's name takes the place of a built-in that came later."""

import json
from dataclasses import dataclass
from pathlib import Path

import pytest

from hexpop.engine import component, dump_world, load_world, registry
from hexpop.engine.reserved import RESERVED
from hexpop.engine.scene import finder


@dataclass
class Ours:
    seconds: float = 1


@dataclass
class Theirs:
    label: str = ""


Ours.__module__ = "hexpop.later"


@pytest.fixture(autouse=True)
def later_built_in(tmp_path, monkeypatch):
    before = dict(registry.COMPONENTS)
    (tmp_path / "clock.yaml").write_text("gizmo: 5", encoding="utf-8")
    finder.find_builtin("")
    monkeypatch.setitem(finder._builtin_paths, "clock", tmp_path / "clock.yaml")
    yield
    registry.COMPONENTS.clear()
    registry.COMPONENTS.update(before)


@pytest.mark.parametrize("order", [(Ours, Theirs), (Theirs, Ours)])
def test_the_plugin_gets_the_name_and_built_in_files_keep_their_meaning(order):
    for cls in order:
        component("gizmo")(cls)
    with load_world("a.yaml", text="extends: clock\ngizmo: mine") as world:
        assert (world.resource(Ours), world.resource(Theirs)) == (Ours(5), Theirs("mine"))
        with load_world("b.yaml", text=dump_world(world)) as again:
            assert (again.resource(Ours), again.resource(Theirs)) == (Ours(5), Theirs("mine"))


def test_the_long_name_also_works_with_no_plugin():
    component("gizmo")(Ours)
    with load_world("a.yaml", text="hexpop.gizmo: 3") as world:
        assert world.resource(Ours) == Ours(3)


def test_two_plugins_still_clash():
    component("gizmo")(Ours)
    component("gizmo")(Theirs)
    with pytest.raises(ValueError, match="already defined"):
        component("gizmo")(dataclass(type("Third", (), {})))


def test_the_reserved_names_are_those_of_the_first_release():
    pinned = Path(__file__).parents[1] / "released" / "0.1.0"
    names, built_in = (
        json.loads((pinned / f"{n}.json").read_bytes()) for n in ("names", "built-ins")
    )
    keys = {name.split(".")[1].strip("[]") for name in names if name.startswith("scene.")}
    assert {kind: set(words.split()) for kind, words in RESERVED.items()} == {
        "component": keys - {*registry.FILE_KEYS, *registry.NODE_KEYS},
        "system": set(names["scene.systems[]"]["choices"]),
        "action": set(names["scene.connections.action"]["choices"]),
        "image": set(built_in["images"]),
    }
