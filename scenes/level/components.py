"""The parts of a level that only the screen cares about."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import MaxLen

from ...engine.ecs.components import ImageName, Tint
from ...engine.ecs.registry import component


@component("field")
@dataclass(slots=True)
class Field:
    """The sky, walls, ceiling and lose line, shaded from `tint`. A `backdrop` replaces the sky."""

    tint: Tint = "#4653d8"
    backdrop: ImageName | None = None


@component("hud")
@dataclass(slots=True)
class Hud:
    """Shows the panels and the buttons of the screen `hud` round the board."""


@component("tip")
@dataclass(slots=True)
class Tip:
    """A sentence of advice beside the board. With `lesson`, a card shows how to make a move."""

    is_for_root = True

    text: Annotated[str, MaxLen(200), "message"] = ""
    lesson: bool = False
