"""The components and systems of Snake. `snake.yaml` names them."""

import random
from dataclasses import dataclass, field
from typing import Annotated

from annotated_types import Interval

from hexpop.engine import Position, Sprite, System, Text, component, declare_signal, system
from hexpop.engine.hex import Hex, HexDir, Layout, hexagon

CENTER = Hex(0, 0)
LAYOUT = Layout(0.58)
MOVED = declare_signal("snake_moved", "The snake has taken a step, or started again.")


# Components are plain data. Their annotations are what a scene file is checked against.


@component("garden")
@dataclass
class Garden:
    """A hexagon of cells. `seed` decides where berries grow."""

    radius: Annotated[int, Interval(ge=2, le=12)] = 6
    seed: int = 0


@component("pace")
@dataclass
class Pace:
    """The time between two steps."""

    seconds: Annotated[float, Interval(ge=0.02, le=5)] = 0.25


# With no @component, it is the game's own state, which scenes cannot write.
@dataclass
class Round:
    body: list[Hex] = field(default_factory=lambda: [CENTER, Hex(-1, 0), Hex(-2, 0)])
    heading: HexDir = HexDir.RIGHT
    turns: list[int] = field(default_factory=list)
    berry: Hex | None = None
    score: int = 0
    started: bool = False
    over: bool = False


# Systems never call each other. They meet through components and signals.


@system("steer")
class SteerSystem(System):
    """Left and right turn the snake. Accept starts a round."""

    listens = ("pressed",)

    def process(self, dt: float) -> None:
        for signal in self.signals:
            now = self.world.resource(Round)
            if signal["action"] == "accept" and (now.over or not now.started):
                self.world.add(self.world.root, Round(started=True))
                self.world.emit(MOVED)
            elif signal["action"] in ("left", "right") and len(now.turns) < 2:
                # Kept for the next steps, so that two quick presses both count.
                now.turns.append(1 if signal["action"] == "right" else -1)


@system("crawl")
class CrawlSystem(System):
    """Steps forward, grows on a berry, and ends the round at the hedge or the snake's own body."""

    waited = 0.0

    def process(self, dt: float) -> None:
        now = self.world.resource(Round)
        self.waited += dt if now.started and not now.over else 0
        if self.waited < self.world.resource(Pace).seconds:
            return
        self.waited = 0
        now.heading = now.heading.rotate(now.turns.pop(0) if now.turns else 0)
        head = now.body[0].neighbor(now.heading)
        rest = now.body if head == now.berry else now.body[:-1]
        now.over = head in rest or head.distance(CENTER) > self.world.resource(Garden).radius
        if not now.over:
            now.body = [head, *rest]
        self.world.emit(MOVED)


@system("berries")
class BerrySystem(System):
    """Scores an eaten berry, and grows the next on a free cell."""

    def ready(self) -> None:
        self.dice = random.Random(self.world.resource(Garden).seed)

    def process(self, dt: float) -> None:
        now = self.world.resource(Round)
        if now.berry in (None, now.body[0]):
            now.score += now.berry is not None
            cells = hexagon(CENTER, self.world.resource(Garden).radius)
            free = [cell for cell in cells if cell not in now.body]
            now.berry = self.dice.choice(free) if free else None


@system("show")
class ShowSystem(System):
    """Keeps nodes in step with the round. The engine draws any node with a sprite or a text."""

    listens = (MOVED,)

    def ready(self) -> None:
        for cell in hexagon(CENTER, self.world.resource(Garden).radius):
            self.put(LAYOUT.to_point(cell), Sprite("hexagon", 1.1, "#1d2a4a"), "garden")

    def process(self, dt: float) -> None:
        world, now = self.world, self.world.resource(Round)
        if world.tree.members("pieces") and not self.signals:
            return
        for piece in world.tree.members("pieces"):
            world.free(piece)
        if now.berry is not None:
            self.put(LAYOUT.to_point(now.berry), Sprite("red", 0.8))
        for cell in now.body:
            self.put(
                LAYOUT.to_point(cell), Sprite("hexagon", 1.1, "#777f9c" if now.over else "green")
            )
        x, y = LAYOUT.to_point(now.body[0])
        for side in (-1, 1):
            ahead = CENTER.neighbor(now.heading) + CENTER.neighbor(now.heading.rotate(side))
            dx, dy = LAYOUT.to_point(ahead)
            self.put((x + dx / 5, y + dy / 5), Sprite("dot", 0.24, "white"))
        message = "Ouch! Space: again" if now.over else "Left and right: turn"
        self.write("Message", message if now.started else "Space: start. Left and right: turn")
        self.write("Score", f"Berries: {now.score}")

    def put(self, point: tuple[float, float], sprite: Sprite, group: str = "pieces") -> None:
        self.world.spawn(Position(*point), sprite, groups=[group])

    def write(self, node: str, words: str) -> None:
        if entity := self.world.tree.find(node):
            self.world.get(entity, Text).value = words
