"""Turns the values in a world into JSON. reading.py is its inverse.

What JSON lacks is an object whose `$` names its kind. A value that is met twice is written once, in
`shared`, and is `{"$ref": INDEX}` wherever it is used.
"""

import contextlib
import dataclasses
import enum
import functools
import itertools
import math
import re
import types
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from pathlib import Path, PurePath
from random import Random
from typing import Any

from ...assets.images import file_part
from ...board.grid import Grid
from ...board.tiles import Properties, Tile, TileLayer
from ...ecs.hooks import Hook
from ...ecs.schedule import BaseSystem
from ...ecs.signals import Signal
from ...ecs.world import World
from ...expressions.parsing import Expression
from ...hex import Hex, HexMap
from ...language.translation import Message
from ...nodes.bind import Binder
from ...nodes.budget import Budget
from ...nodes.connections import Connection, Wiring
from ..build.blueprint import Blueprint
from .errors import SaveError
from .files import FileNamer, is_shipped
from .kinds import Vocabulary, is_named_tuple, slots_of, spellings_of

PLAIN_TYPES: dict[str, type] = {
    kind.__name__: kind
    for kind in (bool, int, float, str, list, tuple, set, dict, deque, Counter, OrderedDict)
}
# Marks a dataclass's attribute that is no field, so that it is not taken for a field now gone.
EXTRA = "+"
MAPPINGS: dict[type, str] = {
    **{dict: "dict", OrderedDict: "ordered dict", Counter: "counter", defaultdict: "default dict"},
    **{Properties: "properties", HexMap: "hex map"},
}
SEQUENCES: dict[type, str] = {tuple: "tuple", set: "set", frozenset: "frozen set", deque: "deque"}
NUMBERS: dict[type, str] = {float: "float", complex: "complex", Fraction: "fraction"}
NUMBERS[Decimal] = "decimal"
WORLD_PARTS = ("tree", "cells", "signals", "names")
LAYER_STYLE = ("visible", "opacity", "offset", "tint", "properties")
# Objects that lie deeper wait their turn, so that a long chain of them fills no stack.
DEEPEST = 24

_FOLDER_OF_PLACE = re.compile(r"^.*[/\\](?=[^/\\]*:\d+:\d+)")


@dataclasses.dataclass(slots=True)
class Encoded:
    """A value's JSON, and its index in `shared` once it has one. `value` keeps its id in use."""

    value: object
    json: Any = None
    index: int | None = None


class ValueWriter:
    """Its results hold `Encoded` objects, so give `spell_out` to `json.dumps` as `default`."""

    def __init__(self, world: World, files: FileNamer) -> None:
        self._files, self._vocabulary = files, Vocabulary(world.names)
        self._parts = {id(getattr(world, name)): name for name in WORLD_PARTS}
        self._parts[id(world)] = "world"
        self._written: dict[int, Encoded] = {}
        self._shared: list[Encoded] = []
        self._waiting: list[tuple[Encoded, list[str]]] = []
        # The way to the value at hand, for an error to name.
        self._trail: list[str] = []
        self._depth = 0
        self._systems = set(map(id, world.systems))

    def write(self, value: object, where: str) -> Any:
        """Raises SaveError, which names `where` and the field."""
        self._trail = [where]
        try:
            json = self._value(value)
            while self._waiting:
                written, self._trail = self._waiting.pop()
                written.json = self._contents(written.value)
        except (SaveError, RecursionError) as error:
            cause = error if isinstance(error, SaveError) else "nests too deep"
            raise SaveError(f"cannot save {''.join(self._trail[:12])}: it {cause}") from None
        return json

    @property
    def shared(self) -> list[Any]:
        return [written.json for written in self._shared]

    @staticmethod
    def spell_out(written: Encoded) -> Any:
        return written.json if written.index is None else {"$ref": written.index}

    def _value(self, value: Any) -> Any:
        kind = type(value)
        if value is None or kind in (int, bool) or (kind is float and math.isfinite(value)):
            return value
        if kind is str:
            return self._text(value)
        if kind is Message:
            return {"$": "message", "text": str(value)}
        if kind is Hex:
            return {"$": "hex", "at": [self._value(number) for number in value]}
        if kind is tuple or kind in NUMBERS or isinstance(value, enum.Enum | type):
            return self._contents(value)
        if id(value) in self._parts:
            return {"$": self._parts[id(value)]}
        if (written := self._written.get(id(value))) is not None:
            return self._share(written)
        written = self._written[id(value)] = Encoded(value)
        if self._depth > DEEPEST and can_wait(kind):
            self._waiting.append((written, self._trail[:12]))
            return self._share(written)
        if self._depth > 4 * DEEPEST:
            raise RecursionError  # A restore might not reach the bottom.
        self._depth += 1
        written.json = self._contents(value)
        self._depth -= 1
        return written

    def _share(self, written: Encoded) -> Encoded:
        if written.index is None:
            written.index = len(self._shared)
            self._shared.append(written)
        return written

    def _at(self, step: str, value: object) -> Any:
        self._trail.append(step)
        json = self._value(value)
        self._trail.pop()
        return json

    def _items(self, items: Iterable[object]) -> list[Any]:
        return [self._at(f"[{index}]", item) for index, item in enumerate(items)]

    def _fields(self, word: str, fields: Mapping[str, object]) -> dict[str, Any]:
        return {"$": word} | {name: self._at(f".{name}", part) for name, part in fields.items()}

    def _text(self, text: str) -> Any:
        if "/" not in text and "\\" not in text:
            return text
        path = text
        with contextlib.suppress(ValueError):
            path = part.path if (part := file_part(text)) else text
        if not self._files.is_file(path):
            return text
        return {"$": "file", **self._files.name(Path(path)), "cut": text.removesuffix(path)}

    def _contents(self, value: Any) -> Any:
        kind = type(value)
        if kind is list:
            return self._items(value)
        if kind in MAPPINGS:
            return self._mapping(value)
        if kind in SEQUENCES:
            items = sorted(value, key=repr) if kind in (set, frozenset) else value
            most = {"most": value.maxlen} if kind is deque else {}
            return {"$": SEQUENCES[kind], "items": self._items(items), **most}
        if kind in NUMBERS:
            return {"$": NUMBERS[kind], "text": str(value)}
        if kind in (bytes, bytearray):
            return {"$": kind.__name__, "digits": value.hex()}
        if kind is range:
            return {"$": "range", "items": [value.start, value.stop, value.step]}
        if kind is Random:
            _, words, next_gauss = value.getstate()
            digits = "".join(f"{word:08x}" for word in words)
            return {"$": "random", "digits": digits, "next_gauss": next_gauss}
        if isinstance(value, PurePath):
            named = self._files.name(Path(value)) if value.is_absolute() else {}
            return {"$": "path", **(named or {"text": value.as_posix()})}
        if isinstance(value, enum.Enum):
            is_flag = isinstance(value, enum.Flag)
            member = {"flags": value.value} if is_flag else {"name": value.name}
            return {"$": self._vocabulary.word_for(kind), **member}
        return self._code(value) or self._engines_own(value) or self._object(value)

    def _mapping(self, table: Any) -> dict[str, Any]:
        pairs = [(self._at("'s key", k), self._at(f"[{k!r:.40}]", v)) for k, v in table.items()]
        if type(table) is dict and all(type(k) is str and k[:1] != "$" for k, _ in pairs):
            return dict(pairs)
        json = {"$": MAPPINGS[type(table)], "pairs": pairs}
        if type(table) is defaultdict:
            return json | {"default": self._at(".default_factory", table.default_factory)}
        return json

    def _code(self, value: Any) -> dict[str, Any] | None:
        if any(value is plain for plain in PLAIN_TYPES.values()):
            return {"$": "type", "name": value.__name__}
        if isinstance(value, type | Hook | types.FunctionType):
            return {"$": "named", "name": self._vocabulary.word_for(value)}
        if type(value) is functools.partial:
            parts = {"call": value.func, "items": list(value.args), "named": value.keywords}
            return self._fields("partial", parts)
        if type(value) is not types.MethodType:
            return None
        owner, name = value.__self__, value.__name__
        if id(owner) in self._parts or method_named(owner, name.removeprefix("_")) != value:
            raise SaveError(f"is the method {value.__qualname__}, which a save cannot keep")
        return {"$": "method", "of": self._value(owner), "name": name.removeprefix("_")}

    def _engines_own(self, value: Any) -> dict[str, Any] | None:
        """The engine's classes that have a stored form other than their attributes."""
        kind = type(value)
        if kind is TileLayer:
            return self._layer(value)
        if kind is Grid:
            return self._fields("grid", _some(value, "width", "kind", "first_row_shifted"))
        if kind is Signal:
            return self._fields("signal", _some(value, "name", "source", "groups", "data", "value"))
        if kind is Expression:
            return {"$": "expression", "text": value.text, "place": _short(value.place)}
        if kind is Connection:
            same = ("signal", "sender", "action", "function", "arguments", "cost", "when", "emits")
            fields = _some(value, *same, "continues") | {"place": _short(value.place)}
            computed = [parameter.name for parameter in value.computed]
            return self._fields("connection", fields) | {"computed": computed}
        if kind is Blueprint:
            fields = _some(value, "name", "root", "systems", "grid", "cells", "prefabs", "params")
            files = [self._files.name(file) for file in value.files[1:] if not is_shipped(file)]
            return self._fields("scene", fields) | {
                "files": files,
                "confined": value.access.confined,
            }
        return None

    def _layer(self, layer: TileLayer) -> dict[str, Any]:
        """A run is `[q, r, index, count, index, count...]`, along q. Index -1 is no tile."""
        tiles: dict[int, tuple[int, Tile]] = {}
        runs: list[list[int]] = []
        end = None
        for (r, number), strip in sorted(layer.strips.by_place.items()):
            if end != (r, number):
                runs.append([number * len(strip), r])
            end, run = (r, number + 1), runs[-1]
            for _, (tile, *more) in itertools.groupby(strip, id):
                index = tiles.setdefault(id(tile), (len(tiles), tile))[0] if tile else -1
                if len(run) > 2 and run[-2] == index:
                    run[-1] += 1 + len(more)
                else:
                    run += index, 1 + len(more)
        fields = _some(layer, *LAYER_STYLE) | {"tiles": [tile for _, tile in tiles.values()]}
        return self._fields("tile layer", fields) | {"runs": runs}

    def _object(self, value: Any) -> dict[str, Any]:
        kind: Any = type(value)
        if kind in (Wiring, Binder) or not (isinstance(value, tuple) or _has_only_attributes(kind)):
            raise SaveError(f"is a {kind.__name__}, which a save cannot keep")
        word = self._vocabulary.word_for(kind)
        if is_named_tuple(kind):
            return self._fields(word, dict(zip(kind._fields, value, strict=True)))
        fields = dict(_attributes(value))
        if id(value) in self._systems:  # The schedule gives it these again.
            given = ["process", "priority", *["signals"] * isinstance(value, BaseSystem)]
            fields = {name: part for name, part in fields.items() if name not in given}
        spellings, mark = spellings_of(kind), EXTRA * dataclasses.is_dataclass(kind)
        fields = {spellings.get(name, mark + name): part for name, part in fields.items()}
        if isinstance(value, tuple):
            fields["$items"] = list(value)
        if kind is Budget:
            fields["spent"] = {_short(label): steps for label, steps in fields["spent"].items()}
            fields["failure"] = fields["failure"] and _short(fields["failure"])
        return self._fields(word, fields)


def method_named(owner: object, name: str) -> types.MethodType | None:
    """A method that is written in Python, and is called `name` or `_name`. Never a special one."""
    for spelt in (f"_{name}", name):
        function = getattr(type(owner), spelt, None)
        if isinstance(function, types.FunctionType) and not spelt.startswith("__"):
            return types.MethodType(function, owner)
    return None


def can_wait(kind: Any) -> bool:
    """Whether an instance may be filled in later. One that is hashed by its fields may be a key."""
    return kind.__hash__ in (None, object.__hash__) and _has_only_attributes(kind)


@functools.cache
def _has_only_attributes(kind: type) -> bool:
    """Not so of a class that is written in C, or that extends one such as `list`."""
    is_heap_type = 1 << 9
    return all(
        base is object or (base.__flags__ & is_heap_type and not _has_new_in_c(base))
        for base in kind.__mro__
    )


def _has_new_in_c(kind: type) -> bool:
    return isinstance(vars(kind).get("__new__"), types.BuiltinFunctionType) and (
        kind.__module__ != "typing"
    )


def _attributes(value: object) -> Iterator[tuple[str, Any]]:
    kind: Any = type(value)
    yield from ((n, getattr(value, n)) for n in slots_of(kind) if hasattr(value, n))
    # `Kind[int](...)` leaves its annotation on the instance.
    yield from (p for p in getattr(value, "__dict__", {}).items() if p[0] != "__orig_class__")


def _some(value: object, *names: str) -> dict[str, Any]:
    return {name: getattr(value, name) for name in names}


def _short(place: str) -> str:
    """`file:line:column`, and whatever follows, without the file's folder."""
    return _FOLDER_OF_PLACE.sub("", place)
