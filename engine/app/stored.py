"""Reads the JSON files that hexpop keeps for its users. Each carries its `format`."""

import functools
import json
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

Stored = TypeVar("Stored")

MAX_BYTES = 50_000_000


class NewerFormatError(ValueError):
    """The file is valid, but a later hexpop wrote it."""


def read_stored(path: Path, kind: type[Stored], version: int) -> Stored:
    """Raises OSError if the file cannot be read, and ValueError if it is not a `kind`."""
    with path.open("rb") as file:
        raw = file.read(MAX_BYTES)
    try:
        data = json.loads(raw)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"it is not valid JSON ({error})") from error
    found = data.get("format") if isinstance(data, dict) else None
    if isinstance(found, int) and found > version:
        raise NewerFormatError(f"its format, {found}, is newer than {version}; upgrade hexpop")
    if found != version:
        raise ValueError(f"it does not have `format: {version}`")
    try:
        stored: Stored = _adapter(kind).validate_python(data)  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from error
    return stored


@functools.cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
