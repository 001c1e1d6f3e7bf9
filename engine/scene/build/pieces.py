"""Finds the pieces that a scene names, as in its `queue`: colours, legend keys and prefabs."""

import functools
import itertools
from collections import Counter
from pathlib import Path

from ...ecs.components import COLORS
from ...errors import did_you_mean
from ...nodes.prefab import Prefab
from ..read.finder import is_path
from ..read.limits import WRITTEN
from ..read.problems import Source, unknown
from ..read.values import Value
from .blueprint import plain_bubbles
from .compose import Composer, Node
from .picture import TOKEN, meaning


class PieceFinder:
    """`prefabs` has each piece by its key, once those in `unmade` have been made."""

    def __init__(self, composer: Composer) -> None:
        self._composer, self._report = composer, composer.report
        self.legend: dict[str, Node] = {}
        self.prefabs = plain_bubbles()
        self.unmade: list[tuple[str, Node]] = []
        self.used: Counter[str] = Counter()
        self._file_keys: dict[tuple[Source, str], str] = {}

    def find_all(self, items: list[Value]) -> list[Value]:
        """The keys of a list of pieces. Words are split as in a row of the picture."""

        @functools.cache
        def unpack(word: str) -> list[str]:
            whole = meaning(word, self.legend) or self._composer.has_scene(word)
            packed = not whole and all(meaning(char, self.legend) for char in set(word))
            return list(word) if packed else [word]

        pieces: list[Value] = []
        for item in items:
            tokens = TOKEN.findall(item.text) or [item.text]
            count = sum(len(unpack(token)) * times for token, times in Counter(tokens).items())
            if len(pieces) + count > WRITTEN.values:
                self._report.fatal(item.place, WRITTEN.too_many_values)
            words = (word for token in tokens for word in unpack(token) or [token])
            pieces += (self.find(Value(word, item.place, word)) for word in words)
        return pieces

    def find(self, word: Value) -> Value:
        """A piece's key in `prefabs`."""
        key = meaning(word.text, self.legend) if word.is_scalar else None
        if key is None and word.is_scalar and is_path(word.text):
            key = self._add(self._key_for_file(word), word)
        elif key is None and word.is_scalar and self._composer.has_scene(word.text):
            name = word.text.lower()
            key = self._add(name, Value(name, word.place, name))
        if key is None or key == ".":
            known = [*COLORS, *self.legend, *self._composer.project_prefabs]
            if did_you_mean(word.text, self._report.names.prefabs, likeness=0.8):
                known += self._report.names.prefabs
            self._report.error(word.place, unknown("colour or legend key", word.text, known))
            key = COLORS[0]
        self.used[key] += 1
        return Value(key, word.place, key)

    def _add(self, key: str, reference: Value) -> str:
        """It is made later, since a piece may place itself."""
        if key not in self.prefabs:
            self.prefabs[key] = Prefab()
            self.unmade.append((key, self._composer.node(reference)))
        return key

    def _key_for_file(self, path: Value) -> str:
        """A dumped scene has this in its legend, so it names no folder."""
        stem = "_".join(TOKEN.findall(Path(path.text).stem))
        keys = (f"{stem}-{number}.yaml" for number in itertools.count(1))
        free = (key for key in keys if key not in self.prefabs and key not in self.legend)
        return self._file_keys.setdefault((path.place.source, path.text), next(free))
