import doctest
import math
import pkgutil
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import hexpop.engine.hex as toolkit
from hexpop.engine.hex import Hex, HexDir, HexMap, Layout

MANUAL = Path(__file__).parents[3] / "docs" / "hex.md"
ORIGIN = Hex(0, 0)


def test_importing_loads_neither_pyglet_nor_pydantic():
    code = "import sys, hexpop.engine.hex; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert loaded & {"hexpop.engine.hex", "pyglet", "pydantic"} == {"hexpop.engine.hex"}


def test_docstring_examples_run():
    found = pkgutil.iter_modules(toolkit.__path__, f"{toolkit.__name__}.")
    results = [doctest.testmod(import_module(module.name)) for module in found]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 0


def test_the_manual_names_everything_public():
    text = MANUAL.read_text(encoding="utf-8")
    assert [name for name in toolkit.__all__ if f"`{name}" not in text] == []


BAD_CALLS = {
    "q must be a whole number, not 0.5": lambda: Hex(0.5, 1),
    "factor must be a whole number": lambda: ORIGIN * 1.5,
    "row must be a whole number": lambda: Hex.from_offset(1, "2"),
    "shifted must be one of 'odd_rows'": lambda: ORIGIN.to_offset("odd-r"),
    "not 'odd'": lambda: toolkit.rectangle(0, 0, "odd"),
    "must have an even sum": lambda: Hex.from_doubled(1, 2),
    "from 0 to 5, not -1": lambda: ORIGIN.neighbor(-1),
    "from 0 to 5, not 'RIGHT'": lambda: toolkit.simplify_route(["RIGHT"]),
    "turns must be a whole number": lambda: ORIGIN.rotate(0.5),
    "axis must be": lambda: ORIGIN.reflect("x"),
    "radius must be at least 0, not -1": lambda: toolkit.ring(ORIGIN, -1),
    "radius must be at least 0, not -2": lambda: toolkit.spiral(ORIGIN, -2),
    "radius must be at least 0, not -3": lambda: toolkit.hexagon(ORIGIN, -3),
    "radius must be a whole number": lambda: toolkit.field_of_view(ORIGIN, math.inf, bool),
    "height must be at least 0": lambda: toolkit.rectangle(1, -1),
    "side must be at least 0": lambda: toolkit.triangle(-1),
    "size must be a positive number": lambda: Layout((1, 0)),
    "origin must be two finite numbers": lambda: Layout(origin=3),
    "a point must be finite": lambda: Layout().from_point(math.inf, 0),
    "min_cost must be": lambda: toolkit.find_path(ORIGIN, ORIGIN, {}.get, min_cost=-1),
    "limit must be at least 1": lambda: toolkit.find_path(ORIGIN, ORIGIN, {}.get, limit=0),
    "budget must be 0 or more": lambda: toolkit.reachable(ORIGIN, math.nan, {}.get),
    "must be 0 or more, not -1": lambda: toolkit.reachable(ORIGIN, 1, lambda cell: -1),
    "a map's cell must be a Hex": lambda: HexMap({"ab": "grass"}),
    "not on the map": lambda: HexMap({}).next_cell(ORIGIN, HexDir.LEFT, clamp=True),
}


@pytest.mark.parametrize("message", BAD_CALLS)
def test_a_bad_argument_is_explained(message):
    with pytest.raises(ValueError, match=re.escape(message)):
        BAD_CALLS[message]()
