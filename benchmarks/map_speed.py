"""The CPU time of a frame of big travel and Tiled maps, against that of a shooter level.

Needs a display: xvfb-run -s "-screen 0 1280x1024x24" python benchmarks/map_speed.py
"""

import argparse
import json
import math
import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image, ImageDraw

from hexpop.engine import Camera, load_world
from hexpop.engine.app.screens import Screen, WorldScreen
from hexpop.engine.runner import open_window
from hexpop.scenes.screens.app import App
from hexpop.scenes.screens.opening import screen_for

FRAMES = 180
# What the player does before a frame, given that frame's number.
Gesture = Callable[[App, int], None]


def sweep(app: App, frame: int) -> None:
    width, height = app.size
    app.point(
        (width * (0.5 + 0.3 * math.cos(frame / 9)), height * (0.5 + 0.3 * math.sin(frame / 7)))
    )


def sweep_zoomed_out(app: App, frame: int) -> None:
    app.send("scrolled", amount=-20)
    sweep(app, frame)


def pan(app: App, frame: int) -> None:
    sweep(app, frame)
    if frame == 0:
        app.key_down("MOUSE_RIGHT")


def pan_zoomed_out(app: App, frame: int) -> None:
    app.send("scrolled", amount=-20)
    pan(app, frame)


def zoom(app: App, frame: int) -> None:
    app.point((app.size[0] * 0.6, app.size[1] * 0.6))
    app.send("scrolled", amount=0.4 if frame // 45 % 2 else -0.4)


def camera(zoom: Callable[[int], float]) -> Gesture:
    """Pans a scene's camera as fast as `pan` does, but further, with a zoom for each frame."""

    def move(app: App, frame: int) -> None:
        assert isinstance(app.top, WorldScreen)
        seen = app.top.world.resource(Camera)
        seen.zoom = zoom(frame)
        reach = min(40, 16 / seen.zoom)
        seen.x, seen.y = reach * math.cos(frame / 30), reach * math.sin(frame / 30)

    return move


def write_tiled_scene(folder: Path) -> None:
    """A 200 × 200 Tiled map: ground everywhere, and tall trees on a third of it."""
    sheet, dice = Image.new("RGBA", (4 * 56, 96)), random.Random(1)
    pen = ImageDraw.Draw(sheet)
    for left, color in ((0, "#3f9fd8"), (56, "#a9cb6c"), (112, "#c9b98a")):
        outline = (28, 32), (55, 48), (55, 80), (28, 95), (0, 80), (0, 48)
        pen.polygon([(left + x, y) for x, y in outline], color)
    pen.polygon([(178, 76), (196, 8), (214, 76)], "#1d5c3b")
    sheet.save(folder / "tiles.png")
    size = {"width": 200, "height": 200}
    layers = [
        {"name": name, "type": "tilelayer", "data": dice.choices(ids, k=40_000)} | size
        for name, ids in (("ground", [1, 2, 3]), ("trees", [0, 0, 4]))
    ]
    tiles = {"firstgid": 1, "image": "tiles.png", "tilewidth": 56, "tileheight": 96}
    cells = {"orientation": "hexagonal", "tilewidth": 56, "tileheight": 64, "hexsidelength": 32}
    (folder / "map.json").write_text(
        json.dumps({"layers": layers, "tilesets": [tiles]} | cells | size)
    )
    (folder / "tiled.yaml").write_text("extends: null\nnodes: {Map: {tilemap: ./map.json}}")


# Each one's name, scene and gesture. The first is the baseline.
TRIALS: list[tuple[str, str, Gesture]] = [
    ("baseline: endless, aiming", "level", sweep),
    ("34 × 22, hovering", "small", sweep),
    ("200 × 200, hovering", "big", sweep),
    ("  zoomed out", "big", sweep_zoomed_out),
    ("200 × 200, panning", "big", pan),
    ("  zoomed out", "big", pan_zoomed_out),
    ("200 × 200, zooming", "big", zoom),
    ("Tiled 200 × 200, panning", "tiled", camera(lambda _: 0.5)),
    ("  zoomed out", "tiled", camera(lambda _: 0.07)),
    ("  zooming too", "tiled", camera(lambda n: 0.3 * 3 ** math.sin(n / 20))),
]


def write_scenes(folder: Path) -> None:
    write_tiled_scene(folder)
    (folder / "level.yaml").write_text("extends: endless")
    (folder / "small.yaml").write_text("extends: hex-map")
    (folder / "big.yaml").write_text("extends: hex-map\nmap: {size: [200, 200]}")


def open_scene(app: App, scene: Path) -> Screen:
    return WorldScreen(load_world(scene)) if scene.stem == "tiled" else screen_for(app, scene)


def play_trials(folder: Path, size: tuple[int, int]) -> Iterator[tuple[str, list[float]]]:
    """Each trial's name, and the CPU ms of opening it and then of each frame."""
    app = App()
    app.size = size
    window = open_window(app)
    from pyglet import gl  # Only once the window has set pyglet's options.

    app.size = window.window.get_framebuffer_size()
    for name, scene, gesture in TRIALS:
        costs = []
        for frame in range(-1, FRAMES):
            start = time.process_time()
            if frame < 0:
                app.push(open_scene(app, folder / f"{scene}.yaml"))
            else:
                gesture(app, frame)
            app.update(1 / 60)
            window.renderer.draw(app.draw())
            gl.glFinish()
            costs.append(1000 * (time.process_time() - start))
        app.key_up("MOUSE_RIGHT")
        app.pop()
        yield name, costs


def report(trials: Iterator[tuple[str, list[float]]]) -> None:
    columns = "".join(f"{name:>9}" for name in ("to open", "median", "95%", "worst"))
    print(f"{'CPU ms over all threads':28}{columns}{'of baseline':>13}")
    baseline = 0.0
    for name, (opening, *frames) in trials:
        median, high = statistics.median(frames), statistics.quantiles(frames, n=20)[-1]
        baseline = baseline or median
        figures = "".join(f"{ms:9.1f}" for ms in (opening, median, high, max(frames)))
        print(f"{name:28}{figures}{median / baseline:12.2f}×", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, nargs=2, default=(1024, 768), metavar=("W", "H"))
    size = tuple(parser.parse_args().size)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HEXPOP_DATA"] = folder
        write_scenes(Path(folder))
        report(play_trials(Path(folder), size))


if __name__ == "__main__":
    main()
