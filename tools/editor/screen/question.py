"""What the editor's dialogs are made of."""

from collections.abc import Callable
from pathlib import Path

from ....scenes.screens.question import Question as Question

SCENES = Path(__file__).parent / "scenes"

Answers = dict[str, Callable[[], object]]
