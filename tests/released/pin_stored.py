"""Writes the projects, packs and saves of a release: python pin_stored.py FOLDER

`pin.py` runs this. So does test_stored.py, to hold today's code to the same tests as each release.
No public call writes a player's files, so this uses private names. Mend it as they move.
"""

import json
import os
import random
import shutil
import sys
import tempfile
import wave
from datetime import date
from pathlib import Path

from outcomes import play
from PIL import Image
from saved_game import GAME, SAVED

from hexpop.engine import SaveFile
from hexpop.engine.project.consent import grant_trust
from hexpop.engine.project.packs import install
from hexpop.engine.project.trust import plugins_of, trust_file
from hexpop.engine.scene.read.finder import find_scene
from hexpop.scenes import Move, VersusMatch, VersusReplay
from hexpop.scenes.saves.daily import write_daily
from hexpop.scenes.screens.app import App
from hexpop.scenes.screens.opening import screen_for
from hexpop.tools import solve
from hexpop.tools.cli import main as command

DAY = date(2027, 3, 1)
PROJECTS = {
    "themed/project.yaml": """\
format: 1
name: Café pop
id: cafe-pop
author: Zoë
icon: ./cup.png
input: {swap: [X, MOUSE_RIGHT], stir: [PAD_Y]}
theme:
  background: ./cup.png
  music: ./hum.wav
  colors: {background: "#ffe3ee"}
  images: {red: ./cup.png}
  sounds: {pop: ./hum.wav}
chapters:
  - {name: Morning, levels: [./first.yaml]}
  - name: Night
    levels: ./more/second.yaml
    theme: {colors: {accent: "#b0124f"}}
""",
    "themed/first.yaml": "queue: [red]\nboard: R R R R\n",
    "themed/more/second.yaml": "extends: ../../base.yaml\nboard: R G B Y R G B Y\n",
    "base.yaml": "rules: {shots: 9, seed: 4}\n",
    "game/project.yaml": "name: Own game\nmain: ./start.yaml\n",
    "game/start.yaml": "screen: scene\nnodes: {Sign: {text: Hello}}\n",
}


def hexpop(line):
    command(line.split(), standalone_mode=False)


def write_json(name, data):
    Path(name).write_text(json.dumps(data, indent=1) + "\n", encoding="utf-8", newline="\n")


def keep(file, name):
    """Copy a file of the data folder, without this machine's paths. Tests put their own back."""
    here = json.dumps(str(Path.cwd()))[1:-1]
    write_json(name, json.loads(file.read_text(encoding="utf-8").replace(here, "PINNED")))


def write_projects():
    for name, text in PROJECTS.items():
        (file := Path("projects", name)).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode())
    Image.new("RGB", (8, 8), "brown").save("projects/themed/cup.png")
    with wave.open("projects/themed/hum.wav", "wb") as sound:
        sound.setparams((1, 2, 22050, 0, "NONE", ""))
        sound.writeframes(bytes(2000))
    hexpop("new --project projects/starter")
    for pattern in ("*.json", "test_*.py"):
        for file in Path("projects/starter").glob(pattern):
            file.unlink()
    # Under Wine, a folder that has changed looks like a new one.
    grant_trust(plugins_of(Path("projects/starter")))


def write_packs():
    for source in ("themed", "game", "starter", "themed/more/second.yaml"):
        hexpop(f"export projects/{source} -o packs/{Path(source).stem}.zip")


def write_trust():
    """One record for a user's own folder, and one for a pack in the library."""
    keep(trust_file(plugins_of(Path("projects/starter"))), "data/trust-folder.json")
    grant_trust(plugins := plugins_of(install("packs/starter.zip")))
    record = json.loads(trust_file(plugins).read_bytes())
    write_json("data/trust-pack.json", record | {"folder": "PACK"})


def write_matches():
    with VersusMatch.load(seed=5, handicap=(0, 2), chains=True) as match:
        while match.winner is None:
            duel = match.round if match.round.winner is None else match.next_round()
            duel.play(0, duel.bot_move(0, "hard"))
            if len(duel.moves) == 9 and len(match.rounds) == 1:
                VersusReplay.of(match).save("matches/unfinished.json")
            if duel.winner is None:
                duel.play(1, Move(90, swap=True))
        VersusReplay.of(match).save("matches/won.json")


def write_player_data(data):
    """Win three levels, lose Endless, and close the window on four games."""
    random.seed(1)  # Endless is dealt by chance.
    app = App(today=lambda: DAY)
    app.change_settings(volume=3, music_volume=9)

    def start(level):
        app.push(screen_for(app, Path(level).resolve()))
        return app.top.game

    for level in (find_scene("01-first-pop"), "projects/themed/first.yaml", write_daily(DAY)):
        game = start(level)
        for move in solve(game, 600, first_win=True).moves:
            game.play(move)
        app.quit()
    list(play(start(find_scene("endless")), 500))
    app.quit()

    positions = {}
    for level in ("endless", "click-pop", "projects/themed/more/second.yaml", "48-crown"):
        game = start(find_scene(level))
        list(play(game, 3))
        if level == "48-crown":
            game.swap()
            app.top.keeper.assisted = True
        positions[app.top.keeper.key] = [sorted(game.board.items()), game.queue, game.score]
        app.quit()
    write_json("data/positions.json", positions)
    for name in ("achievements", "progress", "settings", "unfinished"):
        keep(data / f"{name}.json", f"data/{name}.json")


def write_own_save(data):
    SaveFile(type(SAVED), GAME, "slot-1").save(SAVED)
    shutil.copytree(data / "games", "data/games", ignore=shutil.ignore_patterns("*.lock"))


def main(folder):
    for name in ("data", "matches", "packs"):
        (folder / name).mkdir(parents=True)
    os.chdir(folder)
    with tempfile.TemporaryDirectory() as data:
        os.environ["HEXPOP_DATA"] = data
        write_projects()
        write_packs()
        write_trust()
        write_matches()
        write_player_data(Path(data))
        write_own_save(Path(data))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
