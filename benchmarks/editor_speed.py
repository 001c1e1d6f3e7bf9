"""How long the editor takes to open a 100 × 100 board, beside a bare pyglet window, and to edit it.

Needs a display: xvfb-run -s "-screen 0 1280x1024x24" python benchmarks/editor_speed.py
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from hexpop.engine.board.grid import Grid
from hexpop.engine.scene.picture import draw_picture
from hexpop.scenes.screens.app import App
from hexpop.tools.editor.screen.editor import open_editor

SIDE, LAUNCHES = 100, 7

# Each prints its main thread's CPU time once its first frame is on the screen.
REPORT = "print(time.thread_time(), flush=True); os._exit(0)"
BARE = f"""
import os, time, pyglet
window = pyglet.window.Window(1024, 768)
window.dispatch_events(); window.clear(); window.flip()
{REPORT}
"""
OURS = f"""
import gc, os, sys, time
def report():
    {REPORT}
gc.freeze = report  # The window calls this straight after its first flip.
from hexpop.tools.cli import main
main(["edit", sys.argv[1]])
"""


def big_level() -> str:
    grid, dice = Grid(SIDE), random.Random(1)
    cells = ((col, row) for row in range(SIDE) for col in range(grid.columns(row)))
    rows = draw_picture(grid, {cell: dice.choice("RGBY") for cell in cells}).splitlines()
    return f"rules: {{rows: {SIDE + 4}}}\nboard: |\n" + "".join(f"  {row}\n" for row in rows)


def launch(script: str, level: Path) -> tuple[float, float]:
    """Seconds by the clock, and of CPU."""
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", script, level], stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        cpu = float(process.stdout.readline())
        return time.perf_counter() - start, cpu


def cpu_seconds(app: App, action: Callable[[], object]) -> float:
    start = time.thread_time()
    action()
    app.draw()
    return time.thread_time() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        # An installed program has its bytecode. Here the first launch of each writes it.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["HEXPOP_DATA"] = os.environ["PYTHONPYCACHEPREFIX"] = folder
        (level := Path(folder, "big.yaml")).write_text(big_level(), encoding="utf-8")
        runs = [(*launch(BARE, level), *launch(OURS, level)) for _ in range(LAUNCHES)]
        bare, bare_cpu, ours, cpu = map(min, zip(*runs, strict=True))
        for what, time_taken, baseline in ("clock", ours, bare), ("CPU", cpu, bare_cpu):
            ratio = f"{time_taken / baseline:.1f} times a bare window's {baseline:.2f} s"
            print(f"launch, {what:5}  {time_taken:.2f} s, {ratio}")
        app = App()
        actions: dict[str, Callable[[], object]] = {
            "open": lambda: open_editor(app, level),
            "first key": lambda: app.key_down("S"),
            "select all": lambda: app.key_down("A", ctrl=True),
            "flip": lambda: app.key_down("X"),
            "undo": lambda: app.key_down("Z", ctrl=True),
        }
        for name, action in actions.items():
            print(f"{name:13}  {cpu_seconds(app, action):.2f} s of CPU, up to the draw list")
        app.pop_to(None)


if __name__ == "__main__":
    main()
