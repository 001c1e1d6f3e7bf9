"""A game with no window: the API for programs, tests and the solver, and the window's model."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from numbers import Integral
from pathlib import Path
from typing import Self

from ..engine.assets.files import is_file_path
from ..engine.copying.clone import CopyError, clone
from ..engine.ecs.components import Cell, Color, Point, Sprite
from ..engine.ecs.names import BUILT_IN
from ..engine.ecs.world import World
from ..engine.nodes.clock import Clock
from ..engine.scene.build.blueprint import Blueprint
from ..engine.scene.loader import load_world
from ..engine.scene.read.finder import builtin_name, find_scene
from ..engine.scene.read.problems import Problem, SceneError
from ..systems.gravity_drop import reading_order
from ..systems.shared.rules import Progress, Rules, Status, shots_left, stars_for
from ..systems.shared.trajectory import flight, landing_cell, legal_angle
from ..systems.shooter import launcher
from ..systems.shooter.pick import CLICK_SYSTEMS, can_pick
from .moves import (
    Move,
    MoveLog,
    Outcome,
    finish_move,
    is_busy,
    play_move,
    require_systems,
    start_move,
    swap_bubbles,
)

DEFAULT_BASE = "classic"


@dataclass(slots=True, frozen=True)
class Preview:
    """The `cell` in which a shot would land, and the corners of its `path`."""

    cell: Cell
    path: list[Point]


class Game:
    """One play of a level. Any number can be live at once; close each, or use `with`."""

    def __init__(self, world: World, seed: int | None = None) -> None:
        """Use `Game.load`."""
        if seed is not None and (not isinstance(seed, Integral) or seed < 0):
            world.close()
            raise ValueError(f"a seed is a whole number, 0 or more, not {seed!r}")
        self.world = world
        seed = None if seed is None else int(seed)
        self.seed = seed
        self.clock = Clock(world)
        world.resource(Progress)
        world.resource(MoveLog).listen_to(world)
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
        """Free the game, as leaving `with` does."""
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
        """The level's name."""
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
        """Whether the game goes on, or how it ended."""
        return self._progress.status

    @property
    def score(self) -> int:
        """The points so far."""
        return self._progress.score

    @property
    def moves(self) -> list[Move]:
        """Every move so far."""
        return list(self.world.resource(MoveLog).moves)

    @property
    def shots_left(self) -> int | None:
        """The shots that remain, or None if the level has no limit."""
        return shots_left(self.world)

    @property
    def stars(self) -> int:
        """0 unless won; 3 within `par` or with no par, 2 within half as much again, else 1."""
        par = self.world.resource(Rules).par
        return stars_for(self._progress.shots, par) if self.status == "won" else 0

    @property
    def busy(self) -> bool:
        """Whether a move is still playing out, its falling bubbles included."""
        return is_busy(self.world)

    def preview(self, angle: float) -> Preview:
        """Where a shot would land, and its path."""
        if not any(isinstance(part, Rules) for part in self._blueprint.root.components):
            require_systems(self.world, "physics")
        path = flight(self.world, legal_angle(angle))
        return Preview(landing_cell(self.world, path[-1]), path)

    def legal_moves(self) -> list[Move]:
        """One move for each cell that a click can pop, and for each shot that differs from others.

        Shots differ in the cell that they reach, and in what they do on the way. They come again
        with `swap`, if that is allowed and changes the bubble. Each aims at the middle of its
        widest range of angles.
        """
        if self.status != "playing":
            return []
        if self._progress.phase != "aiming":
            with self.copy() as settled:
                settled.world.paused = False
                finish_move(settled.world)
                return settled.legal_moves()
        with self.world.esper_world:
            return self._legal_moves()

    def _legal_moves(self) -> list[Move]:
        # Not needed to start a game.
        from ..systems.landings.reach import flies_straight
        from .shot_effects import best_angles, counts_bounces, watches_flight

        world, moves = self.world, []
        if self._blueprint.lists(*CLICK_SYSTEMS):
            cells = sorted(world.cells.entities, key=reading_order)
            moves += [Move(cell=cell) for cell in cells if can_pick(world, cell)]
        if self._blueprint.lists(*launcher.SHOT_SYSTEMS):
            by_effect = watches_flight(world) or counts_bounces(world)
            moves += map(Move, angles := best_angles(self, by_effect))
            if world.resource(Rules).swap and not launcher.holds_two_alike(world):
                if by_effect or not flies_straight(world):
                    with self.copy() as swapped:
                        launcher.swap(swapped.world)
                        angles = best_angles(swapped, by_effect)
                moves += [Move(angle, swap=True) for angle in angles]
        return moves

    def swap(self) -> None:
        """Exchange the loaded bubble and the next. Raises MoveError if the rules forbid it."""
        swap_bubbles(self.world)

    def fire(self, angle: float) -> None:
        """Start a shot, for `update` to play out. A move still under way is finished first.

        Raises ValueError for an angle outside 5 to 175, and MoveError once the game is over.
        """
        start_move(self.world, Move(angle))

    def shoot(self, angle: float) -> Outcome:
        """Fire, and run the systems until all is at rest."""
        return self.play(Move(angle))

    def play(self, move: Move) -> Outcome:
        """Make a move of either kind, and run the systems until all is at rest."""
        return play_move(self.world, move)

    def update(self, seconds: float) -> None:
        """Let time pass. How it is divided into calls never changes an outcome."""
        self.clock.advance(seconds)


def require_level(path: Path) -> None:
    """Raises SceneError for a built-in that levels are made from, but that is none itself."""
    name = builtin_name(path)
    uses = {
        "prefabs": f"a prefab; put it in a level's legend, as in `X: {name}`",
        "menus": "one of the game's menus",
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
    image = sprite.image
    return Path(image).stem if is_file_path(image) else image.removeprefix(BUILT_IN)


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
