"""The CPU time that the inspector adds to a frame: a world of 10,000 nodes against one of 100.

It counts the systems, the layout and the draw list, and needs no window.
Run: python benchmarks/inspector_speed.py
"""

import time
from collections.abc import Callable

from hexpop.engine import Position, Sprite, load_world
from hexpop.engine.app.screens import WorldScreen
from hexpop.engine.draw.draw_list import Frame
from hexpop.engine.ecs.signals import Signal
from hexpop.scenes.screens.app import App
from hexpop.scenes.session.inspector import Inspector

FRAMES = 240
ON_THE_TREE, ON_THE_GAME = (900, 600), (400, 400)


def measure(nodes: int) -> list[float]:
    """The seconds of a frame at rest, of one that scrolls the tree, and of finding a node."""
    app, world = App(), load_world("crowd.yaml", text="systems: [menu]")
    for number in range(nodes):
        world.spawn(Position(number % 100 / 8 - 6, number // 100 / 10), Sprite("dot"))
    pen = WorldScreen(world).world_view.draw(Frame(*app.size))
    inspector = Inspector(app, world)

    def point(pixel: tuple[int, int]) -> None:
        app.point(pixel)
        assert app.pointed
        inspector.handle(app.pointed)

    def timed(frames: int, seconds: float, act: Callable[[], object]) -> float:
        start = time.process_time()
        for _ in range(frames):
            act()
            inspector.update(world, seconds)
            inspector.draw(frame := app.blank_frame(), world, pen, frame.wide_canvas, None)
        return (time.process_time() - start) / frames

    timed(1, 0, lambda: None)
    finding = timed(10, 1, lambda: point(ON_THE_GAME))
    resting = timed(FRAMES, 1 / 60, lambda: None)
    point(ON_THE_TREE)
    notch = Signal("scrolled", data={"amount": 0.05})
    scrolling = timed(FRAMES, 1 / 60, lambda: inspector.handle(notch))
    inspector.close()
    world.close()
    return [resting, scrolling, finding]


def main() -> None:
    names = "at rest", "scrolling", "finding a node"
    for name, few, many in zip(names, measure(100), measure(10_000), strict=True):
        ratio = f"{many / few:.2f} times the {few * 1000:.2f} ms with 100"
        print(f"{name}: {many * 1000:.2f} ms with 10,000 nodes, {ratio}")


if __name__ == "__main__":
    main()
