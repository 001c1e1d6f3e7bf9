"""Languages' codes, such as `ko` or `pt-BR`, and those that hexpop is translated into."""

import re
from collections.abc import Collection
from pathlib import Path

ENGLISH = "en"
CODE = re.compile(r"[a-z]{2,3}([-_][a-z0-9]{2,8}){0,2}", re.IGNORECASE)
NO_CODE = "no language's code; write one as in fr, ko or pt-BR"
OUR_TRANSLATIONS = {code: Path(__file__).with_name(f"{code}.po") for code in ("es", "ko")}


def nearest(wanted: str, codes: Collection[str]) -> str | None:
    """The code that best serves a locale such as `es_MX.UTF-8`: its own, `es`, or any Spanish."""
    parts = parts_of(wanted)
    alike = [code for code in codes if parts_of(code)[0] == parts[0]]
    return min(alike, key=lambda code: _distance(parts, parts_of(code)), default=None)


def parts_of(locale: str) -> list[str]:
    return re.split("[-_]", re.split("[.@]", locale)[0].lower())


def _distance(wanted: list[str], offered: list[str]) -> tuple[int, int]:
    return len({*wanted} - {*offered}), len({*offered} - {*wanted})
