import contextlib
import textwrap
from pathlib import Path

import pytest

from hexpop.engine import SceneError
from hexpop.scenes import Game


@pytest.fixture
def load(tmp_path, monkeypatch):
    """`load(text, sign=text)` writes level.yaml and sign.yaml, and starts the level."""
    monkeypatch.chdir(tmp_path)

    def load(level, **others):
        for name, text in {"level": level, **others}.items():
            path = Path(f"{name}.yaml")
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
        return games.enter_context(Game.load("level.yaml"))

    with contextlib.ExitStack() as games:
        yield load


@pytest.fixture
def faults(load):
    """As `load`, for a level that must be refused. Returns its errors."""

    def faults(level, **others):
        with pytest.raises(SceneError) as refusal:
            load(level, **others)
        return [problem for problem in refusal.value.problems if problem.severity == "error"]

    return faults
