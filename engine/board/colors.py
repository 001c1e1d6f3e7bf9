"""The colours that the pieces on a board match by."""

from typing import Literal, get_args

ColorName = Literal["red", "green", "blue", "yellow", "purple", "orange", "cyan", "white"]
COLORS: tuple[ColorName, ...] = get_args(ColorName)
