"""Snake on hexagons. Run it with: python examples/snake/game.py"""

from pathlib import Path

import snake  # noqa: F401 - importing registers its components and systems

from hexpop.engine import load_world, run

if __name__ == "__main__":
    run(load_world(Path(__file__).with_name("snake.yaml")))
