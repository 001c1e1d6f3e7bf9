"""The CPU time of a frame while a list scrolls: 2,000 rows against 30.

It counts the systems, the layout and the draw list, and needs no window.
Run: python benchmarks/list_speed.py
"""

import time

from hexpop.engine import Button, load_world
from hexpop.engine.app.director import Director
from hexpop.engine.app.scene_stack import SceneScreen

FRAMES = 300
SCENE = """
canvas: {}
systems: [menu]
nodes: {List: {container: {scroll: true}, layout: {anchor: center, width: 8}}}
"""


def measure(rows: int) -> tuple[float, float]:
    """The seconds of the first frame, and of one that scrolls."""
    director, world = Director(), load_world("list.yaml", text=SCENE)
    for number in range(rows):
        world.spawn(Button(f"Row {number}"), parent=world.node("List"))
    director.push(SceneScreen(director, world))
    start = time.process_time()
    director.draw()
    opened = time.process_time()
    for _ in range(FRAMES):
        director.send("scrolled", amount=-0.05)
        director.update(1 / 60)
        director.draw()
    seconds = time.process_time() - opened
    director.pop()
    return opened - start, seconds / FRAMES


def main() -> None:
    (_, short), (first, long) = measure(30), measure(2000)
    print(f"30 rows: {short * 1000:.2f} ms a frame")
    print(f"2,000 rows: {long * 1000:.2f} ms, {long / short:.2f} times")
    print(f"the first frame of 2,000 rows: {first * 1000:.0f} ms")


if __name__ == "__main__":
    main()
