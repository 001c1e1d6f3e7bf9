"""How long the editor takes to open a 100 × 100 board, beside a bare pyglet window, and to edit it.
Also how long it takes to add a level to a long chapter.

Needs a display: xvfb-run -s "-screen 0 1280x1024x24" python benchmarks/editor_speed.py
"""

import os
import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from launch_timer import compare_launches

from hexpop.engine.board.grid import Grid
from hexpop.engine.project.project import load_project
from hexpop.engine.scene.build.picture import draw_picture
from hexpop.scenes.screens.app import App
from hexpop.tools.editor.document.project_file import ProjectFile
from hexpop.tools.editor.edits.project_text import add_level, new_project
from hexpop.tools.editor.screen.editor import open_editor

SIDE, LAUNCHES = 100, 7
CHAPTERS = 100, 200, 400


def big_level() -> str:
    grid, dice = Grid(SIDE), random.Random(1)
    cells = ((col, row) for row in range(SIDE) for col in range(grid.columns(row)))
    rows = draw_picture(grid, {cell: dice.choice("RGBY") for cell in cells}).splitlines()
    return f"rules: {{rows: {SIDE + 4}}}\nboard: |\n" + "".join(f"  {row}\n" for row in rows)


def cpu_seconds(app: App, action: Callable[[], object]) -> float:
    start = time.thread_time()
    action()
    app.draw()
    return time.thread_time() - start


def time_adding_a_level(folder: Path, count: int) -> None:
    """At the top of the chapter, which moves the most. The baseline is reading the project."""
    folder.mkdir()
    levels = [f"./{number}.yaml" for number in range(count + 1)]
    for level in levels:
        (folder / level).write_text("board: R R\n", encoding="utf-8")
    text = new_project("Long", "long", {"One": levels[1:]})
    (folder / "project.yaml").write_text(text, encoding="utf-8")
    file, start = ProjectFile(folder / "project.yaml"), time.thread_time()
    load_project(folder)
    reading = time.thread_time() - start
    file.change(lambda text: add_level(text, 0, 0, levels[0]))
    adding = time.thread_time() - start - reading
    ratio = f"{adding / reading:.1f} times reading the project"
    print(f"add a level to {count}  {adding:.2f} s of CPU, {ratio}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HEXPOP_DATA"] = folder
        (level := Path(folder, "big.yaml")).write_text(big_level(), encoding="utf-8")
        bare, ours = compare_launches(["edit", str(level)], folder, LAUNCHES)
        for what, time_taken, baseline in (
            ("clock", ours.seconds, bare.seconds),
            ("CPU", ours.cpu_seconds, bare.cpu_seconds),
        ):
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
            seconds = cpu_seconds(app, action)
            ratio = f"{seconds / bare.cpu_seconds:.2f} times launching a bare window"
            print(f"{name:13}  {seconds:.2f} s of CPU up to the draw list, {ratio}")
        app.pop_to(None)
        for count in CHAPTERS:
            time_adding_a_level(Path(folder, str(count)), count)


if __name__ == "__main__":
    main()
