"""Test one system alone, on a board drawn as a picture. pytest finds the fixture by itself::

    def test_three_pop(sandbox):
        box = sandbox("R R R B", MatchSystem(), rules={"pop_delay": 0})
        box.world.emit("landed", cell=(0, 0))
        box.tick()
        box.expect(". . . B")

pytest imports this module on every run, so the engine is imported only when it is used.
"""

from __future__ import annotations

import contextlib
import itertools
import json
import textwrap
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, Self

import pytest

if TYPE_CHECKING:
    from esper import Processor

    from ..engine.signals import Signal
    from ..engine.world import World

__all__ = ["Sandbox", "sandbox"]


class Sandbox:
    """A world with a board and only the given systems. Its bubbles may float.

    Keywords are the keys of a scene file, such as `rules`, `legend` and `queue`. A fault in them
    or in the picture raises SceneError.
    """

    def __init__(self, picture: str, *systems: Processor, **scene: Any) -> None:
        self.world = _load(picture, scene)
        self._scene = scene
        self._signals: list[Signal] = []
        self.world.signals.watch(self._signals.append)
        for system in systems:
            self.world.add_system(system)

    def tick(self, seconds: float | None = None) -> list[Signal]:
        """Run each system once, for one fixed step by default. Returns the signals they emit."""
        from ..engine.clock import STEP

        self.world.signals.deliver()
        self._signals.clear()
        self.world.tick(STEP if seconds is None else seconds)
        return list(self._signals)

    def expect(self, picture: str) -> None:
        """Raise AssertionError, with both boards side by side, unless the board is this picture."""
        from ..engine.scene.picture import draw_picture
        from ..engine.scene.save import board_tokens

        __tracebackhide__ = True
        grid = self.world.cells.grid
        rules = {"width": grid.width, "grid": grid.kind, "rows": 1000}
        rules["first_row_shifted"] = grid.first_row_shifted
        with _load(picture, self._scene | {"rules": rules, "nodes": None, "set": None}) as world:
            boards = board_tokens(world), board_tokens(self.world)
        wrong = {row for (_, row), _ in boards[0].items() ^ boards[1].items()}
        if not wrong:
            return
        left, right = (draw_picture(grid, board, max(wrong) + 1).splitlines() for board in boards)
        width = max(map(len, ["expected", *left, *right])) + 4
        lines = ["the boards differ", f"{'expected':{width}}actual"]
        for row, (wanted, found) in enumerate(itertools.zip_longest(left, right, fillvalue="")):
            lines.append(f"{wanted:{width}}{found:{width}}{f'<- row {row}' * (row in wrong)}")
        raise AssertionError("\n".join(line.rstrip() for line in lines))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.world.close()


def _load(picture: str, scene: dict[str, Any]) -> World:
    from ..engine.scene.loader import load_world
    from ..scenes.game import DEFAULT_BASE

    keys = (f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in scene.items())
    text = (
        "".join(keys) + "systems: []\nboard: |\n" + textwrap.indent(textwrap.dedent(picture), "  ")
    )
    return load_world("sandbox.yaml", text=text, default_base=DEFAULT_BASE)


@pytest.fixture
def sandbox() -> Iterator[Callable[..., Sandbox]]:
    """Makes `Sandbox(picture, *systems, **scene)`, and closes it after the test."""
    with contextlib.ExitStack() as boxes:
        yield lambda *args, **scene: boxes.enter_context(Sandbox(*args, **scene))
