"""The parts of a level that only the screen cares about. `views` draws them."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import MaxLen

from ...engine.components import Tint
from ...engine.registry import component


@component("field")
@dataclass(slots=True)
class Field:
    """The backdrop, the walls, the ceiling and the lose line, shaded from `tint`."""

    tint: Tint = "#4653d8"


@component("hud")
@dataclass(slots=True)
class Hud:
    """The panels beside the board: name, goal, score and shots."""


@component("tip")
@dataclass(slots=True)
class Tip:
    """A sentence of advice, shown beside the board."""

    text: Annotated[str, MaxLen(200)] = ""
