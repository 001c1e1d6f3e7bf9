"""The controls, and the signals that they send. The system `menu` makes them work."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from annotated_types import Interval, MaxLen

from ..ecs.components import Coordinate, FontFile, ImageName, Label, Length, Tint
from ..ecs.registry import component, declare_signal
from ..ecs.world import World

BUTTON_WIDTH, CONTROL_HEIGHT = 4.4, 0.9


@declare_signal("value_changed")
@dataclass(frozen=True)
class ValueChanged:
    """A field, a toggle, a slider or a bar now has `value`, by the player's doing or by code's."""

    value: Any


@declare_signal("submitted")
@dataclass(frozen=True)
class Submitted:
    """Enter was pressed in a field that holds `value`."""

    value: str


@declare_signal("swiped")
@dataclass(frozen=True)
class Swiped:
    """The pointer was dragged quickly or far to one side, and let go."""

    direction: Literal["left", "right"]


@component("button")
@dataclass(slots=True)
class Button:
    """A button, with an `image` before its text if it has one. The system `menu` makes it work.

    A `chosen` one stands out, as the open tab does. In a container, its text sets its width.
    """

    text: Annotated[str, "message", "label"] = ""
    width: Length = BUTTON_WIDTH
    height: Length = CONTROL_HEIGHT
    enabled: bool = True
    font: FontFile | None = None
    image: ImageName | None = None
    tint: Tint | None = None
    chosen: bool = False
    align: Literal["left", "center"] = "center"


@dataclass
class Valued:
    """A control whose `value` the system `menu` watches."""

    announced: object = field(default=None, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        self.announced = getattr(self, "value", None)


@component("text_input")
@dataclass
class TextInput(Valued):
    """A line of text to type. It shows its `placeholder` while it is empty."""

    value: Annotated[str, MaxLen(2000)] = ""
    placeholder: Label = ""
    max_length: Annotated[int, Interval(ge=1, le=2000)] = 200
    enabled: bool = True
    font: FontFile | None = None
    # In characters. What lies between `mark` and `caret` is selected.
    caret: int = field(default=0, init=False, compare=False)
    mark: int = field(default=0, init=False, compare=False)
    first_shown: int = field(default=0, init=False, repr=False, compare=False)
    # The text that the caret was put in. Code or a bind may have replaced it since.
    edited: str = field(default="", init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        self.caret = self.mark = len(self.value)
        self.edited = self.value


@component("toggle")
@dataclass
class Toggle(Valued):
    """A switch that is on or off, after its `text`."""

    text: Label = ""
    value: bool = False
    enabled: bool = True
    font: FontFile | None = None


@component("slider")
@dataclass
class Slider(Valued):
    """A number from `min` to `max`, in multiples of `step` if that is set, after its `text`."""

    value: Coordinate = 0.0
    min: Coordinate = 0.0
    max: Coordinate = 1.0
    step: Annotated[float, Interval(ge=0, le=10_000)] = 0.0
    text: Label = ""
    enabled: bool = True
    font: FontFile | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.min >= self.max:
            raise ValueError(f"`min` must be less than `max`, which is {self.max:g}")
        if not self.min <= self.value <= self.max:
            raise ValueError(f"`value` must be from {self.min:g} to {self.max:g}")


@component("bar")
@dataclass
class Bar(Valued):
    """Shows a `value` from 0 to 1 by how much of it is filled."""

    value: Annotated[float, Interval(ge=0, le=1)] = 1.0
    tint: Tint = "theme.good"


@component("tooltip")
@dataclass(slots=True)
class Tooltip:
    """Words that come up when the pointer or the focus rests on a node."""

    text: Annotated[str, MaxLen(500), "message", "label"] = ""


Control = Button | TextInput | Toggle | Slider
# Those that a player can work.
CONTROL_KINDS = (Button, TextInput, Toggle, Slider)
VALUED_KINDS: tuple[type[Any], ...] = (TextInput, Toggle, Slider, Bar)


def control_of(world: World, entity: int | None) -> Control | None:
    parts = {} if entity is None else world.components_by_type(entity)
    return next((parts[kind] for kind in CONTROL_KINDS if kind in parts), None)


def slide_to(slider: Slider, value: float) -> None:
    if slider.step:
        value = slider.min + round((value - slider.min) / slider.step) * slider.step
    # Rounded, so that three steps of 0.1 make 0.3.
    slider.value = min(slider.max, max(slider.min, round(value, 9)))


def share_of(slider: Slider) -> float:
    """How far along its track a slider is, from 0 to 1."""
    return min(1, max(0, (slider.value - slider.min) / (slider.max - slider.min or 1)))
