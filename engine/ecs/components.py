"""The components that any game needs: plain data, no behaviour."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from annotated_types import Interval, MaxLen

from ..board.colors import COLORS as COLORS
from ..board.colors import ColorName as ColorName
from ..board.grid import Cell as Cell
from ..board.grid import Point as Point
from ..copying.clone import immutable
from .registry import component

Coordinate = Annotated[float, Interval(ge=-10_000, le=10_000)]
Length = Annotated[float, Interval(gt=0, le=1000)]
# The loader checks values marked with these words: see scene/validate.py.
Tint = Annotated[str, "tint"]
# A "message" is collected for translation, and a "label" is translated as it is shown.
Label = Annotated[str, MaxLen(2000), "message", "label"]
ImageName = Annotated[str, "image"]
"""As a field's type: a scene may give an image's name or its file."""
FontFile = Annotated[str | Path, "font file"]
"""As a field's type: a scene may give a TTF or OTF file."""
SoundName = Annotated[str | Path, "sound name"]
"""As a field's type: a scene may give a built-in sound's name or a file."""


@component("position")
@dataclass(slots=True)
class Position:
    """Where a node is, from its parent, in bubble diameters. y points up."""

    x: Coordinate = 0.0
    y: Coordinate = 0.0


@component("velocity")
@dataclass(slots=True)
class Velocity:
    """How fast a node moves, in bubble diameters a second."""

    x: Coordinate = 0.0
    y: Coordinate = 0.0


# HexCell and Color are frozen because the cell index is derived from them: replacing one with
# `world.add` tells the index, while changing a field in place could not.
@component("hex_cell")
@immutable
@dataclass(slots=True, frozen=True)
class HexCell:
    """The cell in which a child of `Board` rests. Row 0 is at the ceiling."""

    col: int
    row: int


@component("color")
@immutable
@dataclass(slots=True, frozen=True)
class Color:
    """The colour that a piece matches by. The shooter draws a node that has one as a bubble."""

    name: ColorName


@component("sprite")
@immutable
@dataclass(slots=True, frozen=True)
class Sprite:
    """An image, by its name or its file, drawn over the node's bubble if it has one.

    `size` is its width. A file may be a sheet of `columns` by `rows` frames, which count from 0 at
    the top left, with `margin` pixels round them all and `spacing` between them. Without `smooth`,
    its pixels stay sharp.
    """

    image: ImageName
    size: Length = 1.0
    tint: Tint = "#ffffff"
    columns: Annotated[int, Interval(ge=1, le=1024)] = 1
    rows: Annotated[int, Interval(ge=1, le=1024)] = 1
    frame: Annotated[int, Interval(ge=0)] = 0
    smooth: bool = True
    margin: Annotated[int, Interval(ge=0, le=4096)] = 0
    spacing: Annotated[int, Interval(ge=0, le=4096)] = 0

    if TYPE_CHECKING:
        # `image` may be given as a Path, and is always read as a str.
        def __init__(
            self,
            image: str | os.PathLike[str],
            size: float = 1.0,
            tint: str = "#ffffff",
            columns: int = 1,
            rows: int = 1,
            frame: int = 0,
            smooth: bool = True,
            margin: int = 0,
            spacing: int = 0,
        ) -> None: ...

    def __post_init__(self) -> None:
        if type(self.image) is not str and isinstance(self.image, os.PathLike):
            object.__setattr__(self, "image", str(Path(self.image).absolute()))


@component("text")
@dataclass(slots=True)
class Text:
    """Words. They wrap at `width` or in a container, and past `lines` lines end in an ellipsis.

    `font` is a TTF or OTF file.
    """

    value: Label = ""
    size: Annotated[float, Interval(gt=0, le=5)] = 0.4
    tint: Tint = "#f2f4ff"
    align: Literal["left", "center", "right"] = "center"
    bold: bool = False
    width: Length | None = None
    font: FontFile | None = None
    valign: Literal["top", "center", "bottom"] = "center"
    lines: Annotated[int, Interval(ge=0, le=1000)] = 0


@component("panel")
@dataclass(slots=True)
class Panel:
    """A rounded rectangle, centred on the node. It fills a node that is laid out."""

    width: Length = 1.0
    height: Length = 1.0
    tint: Tint = "#1c2148"
    radius: Annotated[float, Interval(ge=0, le=2)] = 0.25
    rim: Tint | None = None


@dataclass(slots=True)
class Box:
    """The size that layout has given a node, centred on it. Read it; `Layout` changes it.

    `zoom` scales the node and its children. One that is not `shown` is not drawn.
    """

    width: float = 0.0
    height: float = 0.0
    zoom: float = 1.0
    shown: bool = False
    # A container that scrolls has `beyond` units more than it can show, has been scrolled by
    # `offset`, and shows only the children that are `in_view`.
    beyond: float = 0.0
    offset: float = 0.0
    in_view: tuple[int, ...] = ()


@component("canvas")
@dataclass(slots=True)
class Canvas:
    """Fixes a node and its children to the screen: 16 by 12 units, with (0, 0) in the middle."""


@component("camera")
@dataclass(slots=True)
class Camera:
    """The rectangle of the world that is shown, by its centre and its size.

    With `follow`, a node's path, `x` and `y` are measured from that node. `smoothing` is the
    seconds it takes to get two thirds of the way. `limits` are the left, bottom, right and top
    that it never shows beyond.
    """

    is_for_root = True

    x: Coordinate = 0.0
    y: Coordinate = 0.0
    width: Length = 16.0
    height: Length = 12.0
    margin: Annotated[float, Interval(ge=0, le=7)] = 0.0
    zoom: Annotated[float, Interval(ge=0.001, le=1000)] = 1.0
    follow: str | None = None
    smoothing: Annotated[float, Interval(ge=0, le=60)] = 0.0
    limits: tuple[Coordinate, Coordinate, Coordinate, Coordinate] | None = None


@component("help")
@immutable
@dataclass(slots=True, frozen=True)
class Help:
    """One sentence that tells players what this node does."""

    text: Annotated[str, MaxLen(300), "message"]


@component("board")
@dataclass(slots=True)
class Board:
    """The picture of the starting board. Its cells become children of the node `Board`."""

    is_for_root = True

    picture: str = ""
