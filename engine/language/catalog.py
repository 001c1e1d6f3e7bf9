"""One language's translations, as a PO file gives them."""

import gettext
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

PLACEHOLDER = re.compile(r"\{(\w+)\}")

_PLURAL_FORMS = re.compile(r"nplurals\s*=\s*([1-6])\s*;\s*plural\s*=([^;]+);?")


class PluralForms(NamedTuple):
    """How many forms a language has for a counted noun, and its rule. The default is English's."""

    total: int = 2
    formula: Callable[[int], int] = lambda n: int(n != 1)

    @classmethod
    def parse(cls, header: str) -> "PluralForms":
        """Raises ValueError."""
        if not (found := _PLURAL_FORMS.fullmatch(header)):
            raise ValueError(header)
        try:
            return cls(int(found[1]), gettext.c2py(found[2]))
        except SyntaxError:  # It nests deeper than Python allows.
            raise ValueError(header) from None

    def of(self, n: int) -> int:
        """Which form `n` takes. The last, where a file's formula gives none."""
        try:
            form = self.formula(abs(n))
        except ArithmeticError:
            form = -1
        return form if 0 <= form < self.total else self.total - 1


@dataclass(slots=True, frozen=True, eq=False)
class Catalog:
    """`forms` has each message's translation, or one for each plural form."""

    forms: dict[str, tuple[str, ...]] = field(default_factory=dict)
    plural: PluralForms = field(default_factory=PluralForms)
    # What the language calls itself, and what English calls it.
    name: str = ""
    english_name: str = ""
    # In hexpop's own, the messages that none of its levels has.
    interface_only: frozenset[str] = frozenset()

    def find(self, message: str, n: int | None = None) -> str | None:
        if (forms := self.forms.get(message)) is None:
            return None
        return forms[0 if n is None or len(forms) == 1 else self.plural.of(n)]
