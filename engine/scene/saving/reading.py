"""Turns what writing.py wrote back into values. It imports nothing, and calls no `__init__`."""

import dataclasses
import enum
import functools
from collections import defaultdict, deque
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from ...board.grid import Grid
from ...board.tiles import Properties, TileLayer
from ...ecs.signals import Signal
from ...ecs.world import World
from ...expressions.functions import Parameter
from ...expressions.parsing import Expression
from ...hex import Hex, HexMap
from ...language.translation import Message
from ...nodes.connections import Connection
from ..build.blueprint import Blueprint
from ..build.fields import fields_of
from ..read.access import Access
from .errors import SaveError
from .files import FileFinder
from .kinds import Vocabulary, is_named_tuple, spellings_of
from .writing import (
    DEEPEST,
    EXTRA,
    LAYER_STYLE,
    MAPPINGS,
    NUMBERS,
    PLAIN_TYPES,
    SEQUENCES,
    WORLD_PARTS,
    can_wait,
    method_named,
)

Json = dict[str, Any]
# Notes a value as soon as it exists, since its own parts may refer to it.
Keep = Callable[[Any], Any]

_COLLECTIONS: dict[str, Any] = {word: kind for kind, word in (MAPPINGS | SEQUENCES).items()}
_NUMBERS = {word: kind for kind, word in NUMBERS.items()}
_MOST_TILES = 50_000_000


class ValueReader:
    def __init__(self, world: World, files: FileFinder, shared: list[Any]) -> None:
        self._world, self._files, self._shared = world, files, shared
        self._vocabulary = Vocabulary(world.names)
        self._made: dict[int, Any] = {}
        self._waiting: list[tuple[object, Json]] = []
        self._depth = self._tiles = 0

    def read(self, json: Any) -> Any:
        """Raises SaveError for a name that the game lacks, and any error for what is malformed."""
        value = self._value(json)
        while self._waiting:
            self._fill(*self._waiting.pop())
        return value

    def _value(self, json: Any, keep: Keep = lambda value: value) -> Any:
        if type(json) is list:
            items = keep([])
            items += map(self._value, json)
            return items
        if type(json) is not dict:
            return json
        if (index := json.get("$ref")) is not None:
            if index not in self._made:
                self._value(self._shared[index], functools.partial(self._made.setdefault, index))
            return self._made[index]
        if (word := json.get("$")) is None:
            table = keep({})
            table.update((key, self._value(part)) for key, part in json.items())
            return table
        if word in _COLLECTIONS:
            return self._collection(_COLLECTIONS[word], json, keep)
        if (value := self._built_in(word, json)) is not None:
            return keep(value)
        return self._object(self._vocabulary.meaning(word, json), json, keep)

    def _fields(self, json: Json, *without: str) -> dict[str, Any]:
        return {k: self._value(part) for k, part in json.items() if k not in ("$", *without)}

    def _collection(self, kind: Any, json: Json, keep: Keep) -> Any:
        if kind is deque:
            queue = keep(deque(maxlen=json["most"]))
            queue += map(self._value, json["items"])
            return queue
        if kind in SEQUENCES:
            return keep(kind(map(self._value, json["items"])))
        pairs = ((self._value(key), self._value(part)) for key, part in json["pairs"])
        if kind in (Properties, HexMap):
            return keep(kind(dict(pairs)))
        table = keep(defaultdict(self._value(json["default"])) if kind is defaultdict else kind())
        for key, part in pairs:
            table[key] = part
        return table

    def _built_in(self, word: str, json: Json) -> Any:
        """None if the word names a class."""
        if word in _NUMBERS:
            return _NUMBERS[word](json["text"])
        if word in WORLD_PARTS:
            return getattr(self._world, word)
        match word:
            case "world":
                return self._world
            case "message":
                return Message(json["text"])
            case "hex":
                return Hex(*self._value(json["at"]))
            case "bytes":
                return bytes.fromhex(json["digits"])
            case "bytearray":
                return bytearray.fromhex(json["digits"])
            case "range":
                return range(*json["items"])
            case "random":
                return _random(json["digits"], json["next_gauss"])
            case "file":
                return json["cut"] + str(self._files.find(json))
            case "path":
                return Path(json["text"]) if "text" in json else self._files.find(json)
            case "type":
                return PLAIN_TYPES[json["name"]]
            case "named":
                return self._vocabulary.meaning(json["name"])
            case "method":
                return self._method(self._value(json["of"]), json["name"])
            case "partial":
                parts = self._fields(json)
                return functools.partial(parts["call"], *parts["items"], **parts["named"])
            case "grid":
                return Grid(**self._fields(json))
            case "expression":
                return Expression(**self._fields(json))
            case "signal":
                return self._signal(json)
            case "connection":
                return self._connection(json)
            case "tile layer":
                return self._layer(json)
            case "scene":
                return self._blueprint(json)
        return None

    def _method(self, owner: object, name: str) -> object:
        self._vocabulary.word_for(type(owner))  # Refuses the world's own, and a library's.
        if (method := method_named(owner, name)) is None:
            raise SaveError(f"it needs the method {name!r}, which {type(owner).__name__} lacks")
        return method

    def _signal(self, json: Json) -> Signal:
        signal = Signal(**self._fields(json))
        if dataclasses.is_dataclass(signal.value):  # Its class may have gained a field.
            names = (field.name for field in dataclasses.fields(signal.value))
            signal.data = {name: getattr(signal.value, name) for name in names} | signal.data
        return signal

    def _connection(self, json: Json) -> Connection:
        fields = self._fields(json, "computed")
        if self._world.names.actions.key_of(fields["function"]) is None:
            raise ValueError("a connection calls what is no action")
        specs = fields_of(fields["function"])
        computed = (Parameter.of(name, specs[name].annotation) for name in json["computed"])
        return Connection(**fields, computed=tuple(filter(None, computed)))

    def _layer(self, json: Json) -> TileLayer:
        layer, tiles = TileLayer(), [*self._value(json["tiles"]), None]
        for name in LAYER_STYLE:
            setattr(layer, name, self._value(json[name]))
        for q, r, *run in json["runs"]:
            self._tiles += sum(map(abs, run[1::2]))
            if self._tiles > _MOST_TILES:
                raise SaveError(f"it has over {_MOST_TILES:,} tiles")
            row = []
            for index, count in zip(run[::2], run[1::2], strict=True):
                row += [tiles[index]] * count
            layer.strips.put_run(q, r, row)
        return layer

    def _blueprint(self, json: Json) -> Blueprint:
        blueprint = Blueprint(self._world.names, **self._fields(json, "files", "confined"))
        if scene := self._files.scene:
            others = json["files"] if self._files.has_folder else ()
            blueprint.files = [scene, *map(self._files.find, others)]
        blueprint.access = Access(scene.parent if scene else None, json["confined"])
        return blueprint

    def _object(self, kind: Any, json: Json, keep: Keep) -> Any:
        if issubclass(kind, enum.Flag):
            return kind(json["flags"])
        if issubclass(kind, enum.Enum):
            if json["name"] not in kind.__members__:
                raise SaveError(f"it needs {kind.__name__}.{json['name']}, which this game lacks")
            return kind[json["name"]]
        if is_named_tuple(kind):
            fields = kind._field_defaults | self._fields(json)
            if missing := [name for name in kind._fields if name not in fields]:
                raise _lacks(kind, missing[0])
            return keep(tuple.__new__(kind, [fields[name] for name in kind._fields]))
        if issubclass(kind, tuple):
            made = keep(tuple.__new__(kind, self._value(json["$items"])))
        else:
            made = keep(object.__new__(kind))
        if self._depth > DEEPEST and can_wait(kind):
            self._waiting.append((made, json))
        else:
            self._depth += 1
            self._fill(made, json)
            self._depth -= 1
        return made

    def _fill(self, made: object, json: Json) -> None:
        """A field that the class has lost is left out, and a new one has its default."""
        kind: Any = type(made)
        spellings = spellings_of(kind)
        declared = {spelt: name for name, spelt in spellings.items()}
        attributes, is_data = getattr(made, "__dict__", None), dataclasses.is_dataclass(kind)
        for spelt, part in json.items():
            name = spelt.removeprefix(EXTRA)
            if spelt in declared or name in spellings:
                object.__setattr__(made, declared.get(spelt, name), self._value(part))
            elif spelt[:1] != "$" and attributes is not None and (name != spelt or not is_data):
                attributes[name] = self._value(part)
        for field in dataclasses.fields(kind) if is_data else ():
            if json.keys() & {spellings[field.name], field.name, EXTRA + field.name}:
                continue
            if field.default is not dataclasses.MISSING:
                object.__setattr__(made, field.name, field.default)
            elif field.default_factory is not dataclasses.MISSING:
                object.__setattr__(made, field.name, field.default_factory())
            elif field.init:
                raise _lacks(kind, field.name)


def _lacks(kind: type, field: str) -> SaveError:
    return SaveError(f"it has no value for {kind.__name__}.{field}; give that field a default")


def _random(digits: str, next_gauss: float | None) -> Random:
    words = tuple(int(digits[at : at + 8], 16) for at in range(0, len(digits), 8))
    dice = Random()
    dice.setstate((3, words, next_gauss))
    return dice
