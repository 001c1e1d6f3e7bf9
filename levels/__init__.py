"""Playable levels only. Each folder is a pack."""

from pathlib import Path

__all__: list[str] = []

PACKS = sorted(path for path in Path(__file__).parent.iterdir() if any(path.glob("*.yaml")))
