"""A game with no window: the API for programs, tests and the solver, and the window's model."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from numbers import Integral
from pathlib import Path
from typing import Self

from ..engine.assets.files import is_file_path
from ..engine.clock import STEP, Clock
from ..engine.components import Cell, Color, Point, Position, Sprite
from ..engine.copying import CopyError, Memo, clone, immutable
from ..engine.scene.blueprint import Blueprint
from ..engine.scene.finder import builtin_name, find_scene
from ..engine.scene.loader import load_world
from ..engine.scene.problems import Problem, SceneError
from ..engine.scene.trust import switch_plugins
from ..engine.signals import Signal
from ..engine.world import World
from ..systems import launcher
from ..systems.gravity_drop import reading_order
from ..systems.match import PICKED
from ..systems.physics import Falling
from ..systems.pick import CLICK_SYSTEMS, can_pick, pick
from ..systems.rules import Progress, Rules, Status, shots_left, stars_for
from ..systems.trajectory import flight, landing_cell, legal_angle
from ..systems.turn import SHOT_RESOLVED

DEFAULT_BASE = "classic"

# A tick this long takes a game from one event to the next.
_LEAP = 2.0


class MoveError(RuntimeError):
    """The game cannot take this move now."""


@immutable
@dataclass(slots=True, frozen=True)
class Move:
    """A shot, with `swap` done before it; or, on a click-to-pop board, a click on `cell`."""

    angle: float = 90.0
    swap: bool = False
    cell: Cell | None = None

    def __post_init__(self) -> None:
        # NumPy's numbers would get into replays, where JSON cannot write them.
        if type(self.angle) not in (int, float):
            object.__setattr__(self, "angle", float(self.angle))
        if type(self.swap) is not bool:
            object.__setattr__(self, "swap", bool(self.swap))
        if self.cell is not None:
            whole = (int(number) if number == int(number) else number for number in self.cell)
            object.__setattr__(self, "cell", tuple(whole))


@dataclass(slots=True, frozen=True)
class Preview:
    cell: Cell
    path: list[Point]


@dataclass(slots=True, frozen=True)
class Outcome:
    """What a move did. Cells are numbered as they were when it was made."""

    cell: Cell
    popped: list[Cell]
    dropped: list[Cell]


@dataclass(slots=True)
class MoveLog:
    """The moves so far, and what the last one did. It is on the root, so that copies have it."""

    moves: list[Move] = field(default_factory=list)
    outcome: Outcome | None = None

    def record(self, signal: Signal) -> None:
        if signal.name == SHOT_RESOLVED:
            data = signal.data
            self.outcome = Outcome(data["cell"], data["popped"], data["dropped"])
        else:
            self.moves.append(Move(**signal.data))

    def __deepcopy__(self, memo: Memo) -> MoveLog:
        last = self.outcome
        return MoveLog(
            self.moves.copy(), last and Outcome(last.cell, [*last.popped], [*last.dropped])
        )


class Game:
    """One play of a level. Any number can be live at once; close each, or use `with`."""

    def __init__(self, world: World, seed: int | None = None) -> None:
        """Use `Game.load`."""
        if seed is not None and (not isinstance(seed, Integral) or seed < 0):
            world.close()
            raise ValueError(f"a seed is a whole number, 0 or more, not {seed!r}")
        self.world = world
        self.seed = seed = None if seed is None else int(seed)
        self._clock = Clock(world)
        world.resource(Progress)
        for name in (launcher.FIRED, PICKED, SHOT_RESOLVED):
            world.signals.connect(name, world.resource(MoveLog).record)
        if seed is not None:
            world.resource(Rules).seed = seed
            launcher.redeal(world, everything=True)

    @classmethod
    def load(cls, level: str | os.PathLike[str], *, seed: int | None = None) -> Self:
        """Start a level, by path or built-in name, with `seed` in place of its own if given.

        Raises SceneError if it has faults.
        """
        require_level(find_scene(level))
        return cls(load_world(level, default_base=DEFAULT_BASE), seed)

    @classmethod
    def from_text(
        cls, text: str, path: str | os.PathLike[str] = "level.yaml", *, seed: int | None = None
    ) -> Self:
        """Start a level from its YAML. Errors and relative files go by `path`, which is unread."""
        return cls(load_world(path, text=text, default_base=DEFAULT_BASE), seed)

    def restarted(self, moves: Iterable[Move] = ()) -> Self:
        """A new game of the level as it was loaded, with `moves` played."""
        game = type(self)(self._blueprint.build(), self.seed)
        for move in moves:
            game.play(move)
        return game

    def copy(self) -> Self:
        """A game that shares nothing with this one, and that the same moves take to the same end.

        If a plugin holds what cannot be copied, such as a generator, the moves are played again.
        """
        try:
            return clone(self, {})
        except CopyError:
            game = self.restarted(self.moves)
            if self.world.resource(launcher.Magazine).swapped:
                game.swap()
            return game

    def close(self) -> None:
        self.world.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def _progress(self) -> Progress:
        return self.world.resource(Progress)

    @property
    def _blueprint(self) -> Blueprint:
        return self.world.resource(Blueprint)

    @property
    def name(self) -> str:
        return self._blueprint.name

    @property
    def board(self) -> Mapping[Cell, str]:
        """A snapshot: each cell's colour, or for a bubble with none its image, such as `stone`."""
        cells = self.world.cells
        kinds = {
            c: cells.colors.get(c) or kind_of(self.world, e) for c, e in cells.entities.items()
        }
        return _Snapshot(kinds)

    @property
    def queue(self) -> list[str]:
        """The loaded bubble, then the next."""
        waiting = self.world.resource(launcher.Magazine).waiting
        return [kind_of(self.world, entity) for entity, _ in waiting if self.world.exists(entity)]

    @property
    def status(self) -> Status:
        return self._progress.status

    @property
    def score(self) -> int:
        return self._progress.score

    @property
    def moves(self) -> list[Move]:
        return list(self.world.resource(MoveLog).moves)

    @property
    def shots_left(self) -> int | None:
        return shots_left(self.world)

    @property
    def stars(self) -> int:
        """0 unless won; 3 within `par` or with no par, 2 within half as much again, else 1."""
        par = self.world.resource(Rules).par
        return stars_for(self._progress.shots, par) if self.status == "won" else 0

    @property
    def busy(self) -> bool:
        """Whether a move is still playing out, its falling bubbles included."""
        return self._progress.phase != "aiming" or bool(self.world.query(Falling))

    def preview(self, angle: float) -> Preview:
        """Where a shot would land, and its path."""
        if not any(isinstance(part, Rules) for part in self._blueprint.root.components):
            self._require(("physics",))
        path = flight(self.world, legal_angle(angle))
        return Preview(landing_cell(self.world, path[-1]), path)

    def legal_moves(self) -> list[Move]:
        """One move for each cell that a shot can reach or a click can pop, in reading order.

        Shots come again with `swap`, if that is allowed and changes the bubble. Each aims at the
        middle of the widest range of angles that reaches its cell.
        """
        if self.status != "playing":
            return []
        if self._progress.phase != "aiming":
            with self.copy() as settled:
                settled.world.paused = False
                settled.world._call(settled._finish_move)
                return settled.legal_moves()
        return self.world._call(self._legal_moves)

    def _legal_moves(self) -> list[Move]:
        # Not needed to start a game.
        from ..systems.landings.reach import best_angles, flies_straight

        world, moves = self.world, []
        if self._has(CLICK_SYSTEMS):
            cells = sorted(world.cells.entities, key=reading_order)
            moves += [Move(cell=cell) for cell in cells if can_pick(world, cell)]
        if self._has(launcher.SHOT_SYSTEMS):
            moves += map(Move, angles := best_angles(world))
            if world.resource(Rules).swap and _swap_changes_bubble(world):
                if not flies_straight(world):
                    with self.copy() as swapped:
                        launcher.swap(swapped.world)
                        angles = swapped.world._call(best_angles, swapped.world)
                moves += [Move(angle, swap=True) for angle in angles]
        return moves

    def swap(self) -> None:
        """Exchange the loaded bubble and the next. Raises MoveError if the rules forbid it."""
        self._prepare(launcher.SHOT_SYSTEMS)
        if not self.world.resource(Rules).swap:
            raise MoveError("this level does not allow swapping")
        launcher.swap(self.world)

    def fire(self, angle: float) -> None:
        """Start a shot, for `update` to play out. A move still under way is finished first.

        Raises ValueError for an angle outside 5 to 175, and MoveError once the game is over.
        """
        angle = legal_angle(angle)
        self._prepare(launcher.SHOT_SYSTEMS)
        launcher.fire(self.world, angle)
        self.world.signals.deliver()

    def shoot(self, angle: float) -> Outcome:
        """Fire, and run the systems until all is at rest."""
        return self.play(Move(angle))

    def play(self, move: Move) -> Outcome:
        """Make a move of either kind, and run the systems until all is at rest."""
        return self.world._call(self._play, move)

    def _play(self, move: Move, between_ticks: Callable[[], None] | None = None) -> Outcome:
        self._start(move)
        return self._finish_move(between_ticks)

    def update(self, seconds: float) -> None:
        """Let time pass. How it is divided into calls never changes an outcome."""
        self._clock.advance(seconds)

    def _start(self, move: Move) -> None:
        if move.cell is not None:
            self._prepare(CLICK_SYSTEMS)
            if not can_pick(self.world, move.cell):
                raise MoveError(f"nothing pops at {move.cell}")
            pick(self.world, move.cell)
            return
        if move.swap:
            legal_angle(move.angle)  # A move that is refused must not swap.
            self.swap()
        self.fire(move.angle)

    def _has(self, systems: tuple[str, ...]) -> bool:
        return set(self._blueprint.systems).issuperset(systems)

    def _require(self, needed: tuple[str, ...]) -> None:
        systems = self._blueprint.systems
        for name in needed:
            if name not in systems:
                raise MoveError(f"this move needs the system '{name}', which the scene lacks")

    def _prepare(self, needed: tuple[str, ...]) -> None:
        switch_plugins(self._blueprint.plugins)
        self._require(needed)
        self.world._budget.check()
        if self.world.paused:
            raise MoveError("the game is paused")
        progress = self._progress
        if progress.phase != "aiming":
            self._finish_move()
        if progress.status != "playing":
            raise MoveError(f"the game is over: it is {progress.status}")
        launcher.restock(self.world)

    def _finish_move(self, between_ticks: Callable[[], None] | None = None) -> Outcome:
        world, progress = self.world, self._progress
        if scripted := world._is_scripted:
            # A short tick first, so that whatever firing set off comes before the landing.
            world.tick(STEP)
        # With nobody to react to a bounce, the whole flight can take one tick.
        world._skipping_ahead = not scripted
        try:
            while progress.phase != "aiming" or world.query(Falling):
                if world.paused:
                    raise MoveError("the game is paused")
                if between_ticks is not None:
                    between_ticks()
                world.tick(_LEAP)
        finally:
            world._skipping_ahead = False
        outcome = world.resource(MoveLog).outcome
        assert outcome is not None  # `turn` reports before the game stops being busy.
        return outcome


def _swap_changes_bubble(world: World) -> bool:
    def describe(entity: int) -> object:
        parts = [part for part in world.components(entity) if type(part) is not Position]
        children = [describe(child) for child in world.tree.children(entity)]
        return {type(part): part for part in parts}, world.tree.groups(entity), children

    waiting = [entity for entity, _ in world.resource(launcher.Magazine).waiting]
    return not all(map(world.exists, waiting)) or describe(waiting[0]) != describe(waiting[1])


def require_level(path: Path) -> None:
    """Raises SceneError for a built-in that levels are made from, but that is none itself."""
    name = builtin_name(path)
    uses = {
        "prefabs": f"a prefab; put it in a level's legend, as in `X: {name}`",
        "screens": "one of the game's menus",
    }
    use = "the base of every level; `hexpop new` starts one" if name == DEFAULT_BASE else None
    if name and (use := use or uses.get(path.parent.name)):
        raise SceneError([Problem(f"<{name}>", 1, 1, f"this is not a level but {use}")])


def kind_of(world: World, entity: int) -> str:
    """A bubble's colour, or else its image's name, which for a file is its stem."""
    if color := world.find(entity, Color):
        return color.name
    sprite = world.find(entity, Sprite)
    if sprite is None:
        return "blank"
    return Path(sprite.image).stem if is_file_path(sprite.image) else sprite.image


class _Snapshot(Mapping[Cell, str]):
    """Read-only like a mappingproxy, but it can be copied and pickled."""

    def __init__(self, kinds: dict[Cell, str]) -> None:
        self._kinds = kinds

    def __getitem__(self, cell: Cell) -> str:
        return self._kinds[cell]

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._kinds)

    def __len__(self) -> int:
        return len(self._kinds)

    def __repr__(self) -> str:
        return repr(self._kinds)
