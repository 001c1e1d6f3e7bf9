"""A part of a Tiled file, in the shape of its JSON form, with checked values and a place."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from ..errors import HexpopError

# The key under which a part of an XML file keeps its line.
LINE = " line"
LARGEST_NUMBER = 10_000_000


class TiledError(HexpopError):
    """A Tiled map cannot be used. The message starts with the place in the map or its tile set."""


@dataclass(slots=True, frozen=True)
class Element:
    """`trail` is the way to it in a JSON file, as in `layers[2].objects[0]`."""

    values: dict[str, Any]
    file: Path
    trail: str = ""

    def fail(self, cause: str) -> NoReturn:
        line = self.values.get(LINE)
        place = f":{line}" if type(line) is int else self.trail and f", at {self.trail}"
        raise TiledError(f"{self.file.name}{place}: {cause}")

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def text(self, key: str, default: str = "") -> str:
        value = self.values.get(key, default)
        if not isinstance(value, str):
            self.fail(f"`{key}` must be text")
        return value.encode(errors="replace").decode()

    def number(self, key: str, default: float | None = None, low: float = -LARGEST_NUMBER) -> float:
        return self._bounded(key, default, low, LARGEST_NUMBER)

    def whole(
        self,
        key: str,
        default: int | None = None,
        low: int = -LARGEST_NUMBER,
        high: int = LARGEST_NUMBER,
    ) -> int:
        if (number := self._bounded(key, default, low, high)) % 1:
            self.fail(f"`{key}` must be a whole number, not {number}")
        return int(number)

    def _bounded(self, key: str, default: float | None, low: float, high: float) -> float:
        if (value := self.values.get(key, default)) is None:
            self.fail(f"`{key}` is missing")
        try:
            number = float(value)
        except (TypeError, ValueError, OverflowError):
            number = math.nan
        if not low <= number <= high:
            self.fail(f"`{key}` must be a number from {low:,} to {high:,}, not {brief(value)}")
        return number

    def flag(self, key: str, default: bool = False) -> bool:
        return self.values.get(key, default) not in (False, "0", "false")

    def color(self, key: str) -> str | None:
        """Tiled writes `#aarrggbb`, where the engine writes `#rrggbbaa`."""
        if not (text := self.text(key)):
            return None
        if not (digits := re.fullmatch("#?([0-9a-f]{2})?([0-9a-f]{6})", text.lower())):
            self.fail(f"`{key}` must be a colour, not {brief(text)}")
        return f"#{digits[2]}{digits[1] or ''}"

    def choice(self, key: str, *choices: str) -> str:
        """The first choice is the default."""
        if (text := self.text(key, choices[0])) not in choices:
            listed = ", ".join(filter(None, choices))
            self.fail(f"`{key}` must be one of {listed}, not {brief(text)}")
        return text

    def part(self, key: str) -> Element:
        return self._inner(self.values.get(key, {}), key)

    def parts(self, key: str) -> list[Element]:
        if not isinstance(listed := self.values.get(key, []), list):
            self.fail(f"`{key}` must be a list")
        return [self._inner(values, f"{key}[{n}]") for n, values in enumerate(listed)]

    def _inner(self, values: object, step: str) -> Element:
        if not isinstance(values, dict):
            self.fail(f"`{step}` must be a mapping")
        return Element(values, self.file, f"{self.trail}.{step}".lstrip("."))

    @property
    def class_name(self) -> str:
        """Only Tiled 1.9 calls it `class`."""
        return self.text("class") or self.text("type")

    def properties(self) -> dict[str, Any]:
        # Before Tiled 1.2, JSON held a plain mapping.
        if isinstance(plain := self.values.get("properties"), dict):
            return dict(plain)
        return {part.text("name"): part._property() for part in self.parts("properties")}

    def _property(self) -> Any:
        kind, value = self.text("type", "string"), self.values.get("value", "")
        if kind == "class" and not isinstance(value, dict):
            return self.properties()
        if kind == "color":
            return self.color("value")
        if kind == "bool":
            return self.flag("value")
        if kind in ("int", "object"):
            return self.whole("value", 0, -(2**53), 2**53)
        return self._bounded("value", 0, -1e308, 1e308) if kind == "float" else value


def brief(value: object) -> str:
    return repr(value[:40]) if isinstance(value, str) else repr(value)[:40]
