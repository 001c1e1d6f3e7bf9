"""YAML values that remember where they were written, and the one rule that merges them."""

from __future__ import annotations

from dataclasses import dataclass, replace

from .problems import Place


@dataclass(slots=True, eq=False)
class Value:
    """Never changed once made, so aliases and instances can share one safely."""

    data: dict[str, Value] | list[Value] | str | int | float | bool | None
    place: Place
    # A scalar as it was typed, and the quote or block mark that it had.
    text: str = ""
    style: str = ""
    key_place: Place | None = None
    # How many values this is, and how deep they nest, once aliases are expanded.
    size: int = 1
    depth: int = 0

    def __post_init__(self) -> None:
        if isinstance(self.data, dict | list):
            parts = self.data.values() if isinstance(self.data, dict) else self.data
            self.size = 1 + sum(part.size for part in parts)
            self.depth = 1 + max((part.depth for part in parts), default=0)

    @property
    def where(self) -> Place:
        """The place of its key, or its own."""
        return self.key_place or self.place

    @property
    def entries(self) -> dict[str, Value]:
        return self.data if isinstance(self.data, dict) else {}

    @property
    def items(self) -> list[Value]:
        return self.data if isinstance(self.data, list) else []

    @property
    def is_scalar(self) -> bool:
        return not isinstance(self.data, dict | list | None)

    def holding(self, data: dict[str, Value] | list[Value]) -> Value:
        return replace(self, data=data)

    def plain(self) -> object:
        if isinstance(self.data, dict):
            return {key: value.plain() for key, value in self.data.items()}
        if isinstance(self.data, list):
            return [item.plain() for item in self.data]
        return self.data


def merge(base: Value | None, change: Value) -> Value:
    """Mappings merge by key; anything else replaces."""
    if base is None or not (isinstance(base.data, dict) and isinstance(change.data, dict)):
        return change
    merged = {key: merge(base.data.get(key), value) for key, value in change.data.items()}
    return change.holding(base.data | merged)
