"""One language's translations, as a PO file gives them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

PLACEHOLDER = re.compile(r"\{(\w+)\}")


def english_plural(n: int) -> int:
    return int(n != 1)


@dataclass(slots=True, frozen=True, eq=False)
class Catalog:
    """`forms` has each message's translation, or one for each plural form of the language."""

    forms: dict[str, tuple[str, ...]] = field(default_factory=dict)
    plural: Callable[[int], int] = english_plural
    # What the language calls itself, and what English calls it.
    name: str = ""
    english_name: str = ""

    def find(self, message: str, n: int | None = None) -> str | None:
        if (forms := self.forms.get(message)) is None:
            return None
        try:
            return forms[0 if n is None else self.plural(abs(n))]
        except (ArithmeticError, IndexError):  # Its formula is the file's.
            return forms[-1]
