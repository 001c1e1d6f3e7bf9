"""Launch time, memory and frame cost in a real window, each beside a bare pyglet window.

Needs a display: xvfb-run -s "-screen 0 1280x1024x24" python benchmarks/window_speed.py
"""

import gc
import math
import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from launch_timer import compare_launches

from hexpop.engine.runner import open_window
from hexpop.engine.scene.build.blueprint import Blueprint
from hexpop.engine.scene.read.finder import scenes_in
from hexpop.levels import PACKS
from hexpop.scenes import Game
from hexpop.scenes.screens.app import App
from hexpop.scenes.screens.opening import screen_for
from hexpop.scenes.screens.play import Play
from hexpop.scenes.screens.versus_play import Terms, VersusPlay

if TYPE_CHECKING:
    from hexpop.engine.backends.pyglet.window import GameWindow

FRAME = 1 / 60
LAUNCHES = 9
VERSUS_FRAMES = 1200


def resident_megabytes() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def report_launch(folder: str) -> None:
    bare, ours = compare_launches(["play", "endless"], folder, LAUNCHES)
    ratio = f"{ours.seconds / bare.seconds:.1f} times a bare window's {bare.seconds:.2f} s"
    print(f"launch   {ours.seconds:.2f} s, {ratio}")
    print(f"         {ours.cpu_seconds / bare.cpu_seconds:.1f} times its main thread's CPU time")
    more = ours.megabytes - bare.megabytes
    print(f"memory   {ours.megabytes:.0f} MB, {more:.0f} MB more than a bare window's")


def frame_cost(window: "GameWindow", app: App) -> float:
    """Milliseconds of CPU in this thread: rules, views and OpenGL calls, up to the flip."""
    window.window.dispatch_events()
    start = time.thread_time()
    app.update(FRAME)
    window.renderer.draw(app.draw())
    spent = time.thread_time() - start
    window.window.flip()
    return 1000 * spent


def bare_cost(window: "GameWindow") -> float:
    start = time.thread_time()
    window.window.clear()
    window.window.flip()
    return 1000 * (time.thread_time() - start)


def show(window: "GameWindow", app: App, game: Game) -> None:
    app.pop_to(None)
    app.push(Play(app, game))
    gc.collect()  # The last board's remains are not this one's cost.
    for _ in range(40):
        frame_cost(window, app)


def board(width: int, height: int, color: Callable[[int, int], str], rules: str = "") -> Game:
    rows = ("".join(color(c, r) for c in range(width - r % 2)) for r in range(height))
    picture = "".join(f"  {row}\n" for row in rows)
    return Game.from_text(
        f"rules: {{rows: {height + 12}, {rules}}}\nqueue: R R\nboard: |\n{picture}"
    )


def playing(game: Game, shots: int) -> Iterator[None]:
    """Yields once a frame, while a bot sweeps the aim and shoots."""
    aim = random.Random(1)
    for _ in range(shots):
        if game.status == "playing":
            game.fire(aim.uniform(30, 150))
        for _ in range(60):
            yield


def report(name: str, costs: list[float], bare: float) -> None:
    mean = statistics.mean(costs)
    print(f"{name:28} mean {mean:5.2f} ms, {mean / bare:4.1f} times; worst {max(costs):4.1f} ms")


def aiming(app: App, frames: int) -> Iterator[None]:
    """Yields once a frame, while the pointer sweeps."""
    for frame in range(frames):
        app.point((512 + 200 * math.cos(frame / 9), 500))
        yield


def compare_frames(window: "GameWindow", app: App, bare: float) -> None:

    show(window, app, game := Game.load("endless"))
    report("at rest", [frame_cost(window, app) for _ in range(90)], bare)
    report("aiming", [frame_cost(window, app) for _ in aiming(app, 90)], bare)
    start = time.perf_counter()
    costs = [frame_cost(window, app) for _ in playing(game, 8)]
    rate = len(costs) / (time.perf_counter() - start)
    report("shooting", costs, bare)
    print(f"{'':28} {rate:.0f} frames a second, uncapped")

    show(window, app, game := board(101, 100, lambda c, r: "GBYP"[(c + 2 * r) % 4]))
    game.fire(10)
    report("10,000, a shot in flight", [frame_cost(window, app) for _ in range(100)], bare)

    for name, color, rules in (
        ("pop", lambda c, r: "R", ""),
        ("pop at once", lambda c, r: "R", "pop_delay: 0"),
        ("drop", lambda c, r: "R" if r == 0 or c == 12 else "B", "pop_delay: 0"),
    ):
        show(window, app, game := board(25, 21, color, rules))
        game.fire(90)
        costs = []
        while game.busy:
            costs.append(frame_cost(window, app))
        assert not game.board
        report(f"500 {name}", costs, bare)


def compare_versus(window: "GameWindow", app: App, bare: float) -> None:
    """Frames in which the hard computer plays both sides, with chains."""
    app.pop_to(None)
    with Game.load("versus") as game:
        app.push(
            play := VersusPlay(app, game.world.resource(Blueprint), Terms("hard", chains=True))
        )
    costs, duel = [], None
    for _ in range(VERSUS_FRAMES):
        if play.match.round.winner is not None:
            play.rematch()
        if duel is not play.match.round:
            duel = play.match.round
            duel.set_bot(0, "hard")
        costs.append(frame_cost(window, app))
    report("versus", costs[40:], bare)


def change_levels(window: "GameWindow", app: App, bare: float) -> None:
    levels, sizes, costs = scenes_in(PACKS[0]), [], []
    for number in range(301):
        app.pop_to(None)
        start = time.thread_time()
        app.push(screen_for(app, levels[number % len(levels)]))
        costs.append(1000 * (time.thread_time() - start) + frame_cost(window, app))
        app.key_down("SPACE")
        frame_cost(window, app)
        if number % 100 == 0 and number:
            gc.collect()
            sizes.append(resident_megabytes())
    report("opening a level", costs, bare)
    print("memory  ", ", ".join(f"{size:.1f}" for size in sizes), "MB after 100, 200, 300 levels")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HEXPOP_DATA"] = folder
        report_launch(folder)
        window = open_window(app := App())
        window.window.set_vsync(False)
        gc.freeze()
        bare = statistics.mean(bare_cost(window) for _ in range(120))
        print(f"frames, against the {bare:.2f} ms of clearing and flipping the window:")
        compare_frames(window, app, bare)
        compare_versus(window, app, bare)
        change_levels(window, app, bare)


if __name__ == "__main__":
    main()
