"""Test one system alone, or a whole scene, with no window. pytest finds the fixture by itself::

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
import os
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, Self

import pytest

if TYPE_CHECKING:
    from esper import Processor
    from PIL.Image import Image

    from ..engine.ecs.components import Point
    from ..engine.ecs.signals import Signal
    from ..engine.ecs.world import World
    from ..engine.project.project import Project

__all__ = ["Sandbox", "sandbox"]

_KEYS_OF_LETTERS = {" ": "SPACE", "\n": "ENTER", "\t": "TAB", "\b": "BACKSPACE"}


class Sandbox:
    """A world with a board and only the given systems. Its bubbles may float.

    Keywords are the keys of a scene file, such as `rules`, `legend` and `queue`. A fault in them
    or in the picture raises SceneError.
    """

    def __init__(self, picture: str, *systems: Processor, **scene: Any) -> None:
        from ..engine.app.unattended import BareLevel

        if isinstance(picture, os.PathLike) or picture.endswith((".yaml", ".yml")):
            raise TypeError(f"give a picture of a board, or call sandbox.load({str(picture)!r})")
        self.world: World = _load(picture, scene)
        self._prepare(scene, {})
        for system in systems:  # Only a world with a user's code is told which actions have keys.
            self.world.expect_code(type(system))
        self._director.push(BareLevel(self._director, self.world))
        for system in systems:
            self.world.add_system(system)

    @classmethod
    def load(
        cls,
        scene: str | os.PathLike[str],
        bindings: Mapping[str, Sequence[str]] | None = None,
        *,
        params: Mapping[str, Any] | None = None,
        size: tuple[int, int] = (1024, 768),
        seed: int = 0,
        language: str = "en",
    ) -> Self:
        """A whole scene or level, with the systems that it lists. Raises SceneError.

        It has its project's `input`. `bindings` adds input actions, as for `run`, and `params` is
        as for `load_world`. `size` is the window's, in pixels. `seed` is for `world.random`.
        `language` is one that its project is translated into, until the sandbox is closed.
        """
        from ..engine.project.project import load_project, project_of
        from ..engine.scene.loader import top_target

        box = cls.__new__(cls)
        file = project_of(Path(scene)) if Path(scene).is_file() else None
        if project := load_project(file) if file else None:
            _check_language(project, language)
        box._prepare({}, {**(project.input if project else {}), **(bindings or {})})
        box._director.size, box._director.seed = size, seed
        with contextlib.ExitStack() as closing:
            closing.enter_context(box._director.using(project, language))
            box._director.push(box._director.load_screen(top_target(scene, params)))
            box._closing = closing.pop_all()
        box.world = box._director.world
        return box

    @classmethod
    def replay(
        cls, file: str | os.PathLike[str], *, project: str | os.PathLike[str] | None = None
    ) -> Self:
        """A sandbox at the end of what `hexpop play --record` kept. Raises what the run raised.

        `project` is the game's folder, if that is not near the file or the current folder.
        """
        from .recording.playback import played_back

        box = cls.__new__(cls)
        with contextlib.ExitStack() as closing:
            folder = None if project is None else Path(project)
            box._director = closing.enter_context(played_back(Path(file), folder))
            box._scene, box._signals = {}, box._director.signals
            box.world = box._director.last_world
            box._outcome()
            box._closing = closing.pop_all()
        return box

    def _prepare(self, scene: dict[str, Any], bindings: Mapping[str, Sequence[str]]) -> None:
        from ..engine.app.unattended import UnattendedDirector
        from ..scenes.game import DEFAULT_BASE
        from ..scenes.session.controls import bindings_with

        self._scene = scene
        self._director = UnattendedDirector(bindings, DEFAULT_BASE, bindings_with())
        self._signals = self._director.signals
        self._closing = contextlib.ExitStack()

    @property
    def scene(self) -> str | None:
        """The name of the scene on top, whose world is `world`. None once the game has quit."""
        return self._director.top.title if self._director.top else None

    def tick(self, seconds: float | None = None) -> list[Signal]:
        """Run each system once, for one fixed step by default. Returns the signals they emit."""
        from ..engine.nodes.clock import STEP

        self.world.signals.deliver()
        self._signals.clear()
        self.world.tick(STEP if seconds is None else seconds)
        self._director.update(0)  # Scenes change between ticks.
        return self._outcome()

    def wait(self, seconds: float) -> list[Signal]:
        """Let time pass in fixed steps, as in a window. Returns every signal of that time."""
        self._signals.clear()
        self._director.run_for(seconds)
        return self._outcome()

    def _outcome(self) -> list[Signal]:
        if self._director.top is not None:
            self.world = self._director.world
            _inspect(self.world)
        return list(self._signals)

    def press(self, action: str, device: str | None = None) -> list[Signal]:
        """Hold an action's key down, or a key such as `SPACE`, and run one step."""
        self._director.key_down(self._director.key_for(action, device), device=device or "")
        return self._step()

    def release(self, action: str, device: str | None = None) -> list[Signal]:
        """Let go of what `press` holds, and run one step."""
        self._director.key_up(self._director.key_for(action, device), device=device or "")
        return self._step()

    def point(
        self, at: str | int | Point | None = None, *, cell: Any = None, screen: Point | None = None
    ) -> list[Signal]:
        """Move the pointer, and run one step.

        `at` is a node, by its path or its entity, or a point in the world. `screen` is a point on
        the canvas. `cell` is one of the tile map `at`, of the first tile map, or of the board.
        """
        from ..engine.nodes.picking import cell_center

        director = self._director
        if (screen is None) == (at is None and cell is None):
            raise TypeError("give a node, a point or a `cell`, or else a point on the `screen`")
        if screen is not None:
            director.point_at(screen, canvas=True)
        elif cell is not None:
            owner, center = cell_center(self.world, cell, None if at is None else self._node(at))
            director.point_at(center, of=owner)
        elif isinstance(at, str | int):
            director.point_at((0.0, 0.0), of=self._node(at))
        elif at is not None:
            director.point_at(at)
        return self._step()

    def click(
        self, at: str | int | Point | None = None, *, cell: Any = None, screen: Point | None = None
    ) -> list[Signal]:
        """Click with the left button: at a place, as for `point`, or where the pointer is."""
        if at is None and cell is None and screen is None:
            self._director.point_again()
            signals = []
        else:
            signals = self.point(at, cell=cell, screen=screen)
        return signals + self.press("MOUSE_LEFT") + self.release("MOUSE_LEFT")

    def type(self, text: str) -> list[Signal]:
        """Type as a keyboard does: each letter's key goes down, gives its text and comes up."""
        from ..engine.nodes.input_signals import TYPED

        signals = self._step()  # A new scene gives out the focus on its first.
        for letter in text:
            key = _KEYS_OF_LETTERS.get(
                letter, letter.upper() if letter.isascii() and letter.isalpha() else ""
            )
            if key:
                self._director.key_down(key, shift=letter.isupper())
            if letter not in "\n\t\b":
                self._director.send(TYPED, text=letter)
            self._director.key_up(key)
            signals += self._step()
        return signals

    def scroll(self, notches: float) -> list[Signal]:
        """Turn the wheel where the pointer is, and run one step. Up is positive."""
        from ..engine.nodes.input_signals import SCROLLED

        self._director.send(SCROLLED, amount=notches)
        return self._step()

    def rect(self, node: str | int) -> tuple[float, float, float, float]:
        """A node's left, top, right and bottom, in pixels from the window's top left."""
        return self._director.rect(self._node(node))

    def _node(self, at: str | int | Point) -> int:
        tree = self.world.tree
        entity = tree.find(at) if isinstance(at, str) else at
        if not (isinstance(entity, int) and self.world.exists(entity)):
            raise ValueError(
                f"there is no node {at!r}; there are {', '.join(tree.paths()) or 'none'}"
            )
        return entity

    def _step(self) -> list[Signal]:
        from ..engine.nodes.clock import STEP

        return self.wait(STEP)

    def expect(self, picture: str) -> None:
        """Raise AssertionError, with both boards side by side, unless the board is this picture."""
        from ..engine.scene.build.picture import draw_picture
        from ..engine.scene.emitter import emit
        from ..engine.scene.save import board_legend, board_tokens

        __tracebackhide__ = True
        grid = self.world.cells.grid
        rules = {"width": grid.width, "grid": grid.kind, "rows": 1000}
        rules["first_row_shifted"] = grid.first_row_shifted
        with _load(picture, self._scene | {"rules": rules, "nodes": None, "set": None}) as world:
            boards = board_tokens(world), board_tokens(self.world)
            known = board_legend(world)
        wrong = {row for (_, row), _ in boards[0].items() ^ boards[1].items()}
        if not wrong:
            return
        left, right = (draw_picture(grid, board, max(wrong) + 1).splitlines() for board in boards)
        width = max(map(len, ["expected", *left, *right])) + 4
        lines = ["the boards differ", f"{'expected':{width}}actual"]
        for row, (wanted, found) in enumerate(itertools.zip_longest(left, right, fillvalue="")):
            lines.append(f"{wanted:{width}}{found:{width}}{f'<- row {row}' * (row in wrong)}")
        if new := {key: node for key, node in board_legend(self.world).items() if key not in known}:
            lines += ["not in the legend:", emit(new).rstrip()]
        raise AssertionError("\n".join(line.rstrip() for line in lines))

    def picture(self) -> Image:
        """The screen as a Pillow image. Needs no display, but raises HexpopError with no OpenGL."""
        from .pictures import picture_of

        return picture_of(self._director)

    def expect_picture(self, file: str | os.PathLike[str], *, tolerance: int = 16) -> None:
        """Raise AssertionError if more than `tolerance` pixels differ visibly from a PNG file.

        It then writes NAME.actual.png and NAME.diff.png beside it. A file that is missing is
        written, and that fails too.
        """
        from .pictures import compare_picture

        __tracebackhide__ = True
        if fault := compare_picture(self.picture(), Path(file), tolerance):
            raise AssertionError(fault)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._closing:
            self._director.pop_to(None)


def _inspect(world: World) -> None:
    """Raise what drawing a world would, and warn of the components that no system runs."""
    from ..engine.ecs.components import Velocity
    from ..engine.ecs.mistakes import NEEDED_SYSTEMS, Mistake, describe_idle, line_with
    from ..engine.ui.bad_values import DrawError, first_bad_value

    if fault := first_bad_value(world):
        raise DrawError(fault)
    for kind in filter(world.has_any, NEEDED_SYSTEMS) if world.runs_users_code else ():
        message = describe_idle(kind, map(type, world.systems), world.names)
        # A user's system may be the one that moves things.
        if message and kind is not Velocity:
            place = line_with(kind.__name__, world.systems, world.names)
            Mistake(*place or ("sandbox", 1), message).warn()


def _check_language(project: Project, language: str) -> None:
    """Raise where a window would fall back on English, which a test might not notice."""
    from ..engine.language.codes import ENGLISH
    from ..engine.project.po_files import load_catalog
    from ..engine.scene.read.problems import Report, unknown
    from ..scenes.session.player_preferences import is_other_game

    if language in project.translations:
        load_catalog(project.translations[language], report := Report())
        if report.error_count:
            raise report.failure()
    elif language != ENGLISH and is_other_game(project):
        raise ValueError(unknown("language", language, [ENGLISH, *project.translations]))


def _refuse_object(value: object) -> NoReturn:
    raise TypeError(
        f'a keyword takes what a scene file would, as in legend={{"S": "soap"}}, not {value!r}; '
        "systems go after the picture"
    )


def _load(picture: str, scene: dict[str, Any]) -> World:
    from ..engine.scene.loader import load_world
    from ..scenes.game import DEFAULT_BASE

    encoder = json.JSONEncoder(ensure_ascii=False, default=_refuse_object)
    keys = (f"{key}: {encoder.encode(value)}\n" for key, value in scene.items())
    text = (
        "".join(keys) + "systems: []\nboard: |\n" + textwrap.indent(textwrap.dedent(picture), "  ")
    )
    return load_world("sandbox.yaml", text=text, default_base=DEFAULT_BASE)


class _SandboxMaker(contextlib.ExitStack):
    def __call__(self, *args: Any, **scene: Any) -> Sandbox:
        return self.enter_context(Sandbox(*args, **scene))

    def load(self, *args: Any, **options: Any) -> Sandbox:
        return self.enter_context(Sandbox.load(*args, **options))

    def replay(self, *args: Any, **options: Any) -> Sandbox:
        return self.enter_context(Sandbox.replay(*args, **options))


@pytest.fixture
def sandbox() -> Iterator[_SandboxMaker]:
    """Makes a sandbox as the class does, or its `load` or `replay`. Closes it after the test."""
    with _SandboxMaker() as maker:
        yield maker
