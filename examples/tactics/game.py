"""Two Bridges, a turn-based battle. Run it with: python examples/tactics/game.py"""

from pathlib import Path

import bridges  # Importing it registers its components and systems.

from hexpop.engine import load_world, run

if __name__ == "__main__":
    run(load_world(Path(__file__).with_name("title.yaml")), bridges.commands.KEYS)
