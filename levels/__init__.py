"""Playable levels, pictures and music. Each folder of levels is a pack, and a project."""

from pathlib import Path

__all__: list[str] = []

ART = Path(__file__).parent / "art"
CAMPAIGN = Path(__file__).parent / "campaign"
MUSIC = Path(__file__).parent / "music"
DAILY_TABLE = Path(__file__).parent / "daily.json"
# The solver's win of each campaign level and puzzle, by its name. Hints follow them.
WINS = Path(__file__).parent / "wins.json"
# Campaign levels as a release had them, in a folder for each release, for the replays of that time.
EARLIER = Path(__file__).parent / "earlier"
PACKS = sorted(path for path in Path(__file__).parent.iterdir() if any(path.glob("*.yaml")))
# The click-to-pop puzzles, in order.
PUZZLES = sorted((Path(__file__).parent / "puzzles").glob("[0-9]*.yaml"))
