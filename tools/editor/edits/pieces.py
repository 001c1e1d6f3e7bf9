"""What can be painted: the colours, special bubbles, a project's prefabs and the level's legend."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from ....engine.assets.appearances import sprites_of
from ....engine.ecs.components import COLORS, Cell, Color, Help, Sprite
from ....engine.ecs.names import Names
from ....engine.language.translation import tr
from ....engine.nodes.prefab import Prefab
from ....engine.scene.read.finder import read_scene
from ....engine.scene.read.problems import Report
from ....systems.mechanics.portal import Portal
from ....systems.shooter.pieces import pieces_of
from ..document.level import Level
from .splice import quoted
from .stock import stock_of

_PORTAL_TINTS = ("#ffb060", "#70f0a0", "#ff80c0", "#fff070", "#60d0ff")
_NOT_IN_A_TITLE = {"color", "sprite", "help", "vars", "bind", "text", "stone", "anchor", "scenery"}


@dataclass(slots=True, frozen=True)
class Swatch:
    """`key` is what the picture calls it. A special bubble has none until the legend names it.

    `entry` is the YAML that would add it to a legend, and `title` names one of the level's own.
    """

    names: Names = field(compare=False, repr=False)
    name: str
    key: str | None
    prefab: Prefab
    entry: str = ""
    title: str = ""
    # For a special bubble in another colour, or a portal of another pair, the usual one.
    plain: "Swatch | None" = field(default=None, compare=False, repr=False)
    # The level whose legend says what it is, if its name may mean something else in another.
    origin: Level | None = field(default=None, compare=False, repr=False)

    @property
    def is_own(self) -> bool:
        """Whether only this level's legend has it."""
        return self.name == self.key and self.key not in COLORS

    @property
    def label(self) -> str:
        words = self.title or self.name
        return words[:1].upper() + words[1:]

    @property
    def plain_name(self) -> str:
        return (self.plain or self).name

    @property
    def help(self) -> str:
        """Its own `help`, or else what players are told of the special bubble that it is."""
        own = next((p.text for p in self.prefab.components if isinstance(p, Help)), "")
        declared = self.entry and pieces_of(self.names).get(self.plain_name)
        return own or (tr(declared.help) if declared and declared.help else "")

    @property
    def color(self) -> str | None:
        return next((p.name for p in self.prefab.components if isinstance(p, Color)), None)

    @property
    def takes_color(self) -> bool:
        """Whether it is a special bubble that comes in every colour, as ice and keys do."""
        return bool(self.entry and self.color)

    @property
    def looks(self) -> list[Sprite]:
        return sprites_of(self.names, {type(part): part for part in self.prefab.components})


def palette(level: Level) -> list[Swatch]:
    """All that can be painted in a level: the colours, its stock, then the rest of its legend."""
    legend, names, stock = level.legend, level.blueprint.names, stock_of(level)
    prefabs = stock.declared | stock.listed
    specials = [Swatch(names, n, None, p, quoted(n)) for n, p in prefabs.items() if n not in legend]
    specials = [each for piece in specials for each in (piece, *_more_portals(level, piece))]
    colors = [Swatch(names, color, color, level.blueprint.prefabs[color]) for color in COLORS]
    pieces = {piece.name: piece for piece in colors + specials}
    for key, prefab in legend.items():
        own = Swatch(names, key, key, prefab, origin=level)
        alike = (in_color(piece, own.color) for piece in specials)
        known = next((piece for piece in alike if piece.prefab == prefab), None)
        if known and not pieces.get(known.name, known).key:
            is_listed = known.plain_name in stock.listed
            pieces[known.name] = replace(known, key=key, origin=level if is_listed else None)
        else:
            pieces[key] = replace(own, title=_title(level, own))
    return list(pieces.values())


def _more_portals(level: Level, piece: Swatch) -> Iterator[Swatch]:
    """After the plain portal: each further pair that the legend has from here, and a new one."""
    if piece.name != "portal" or Portal() not in piece.prefab.components:
        return
    legend = list(level.legend.values())
    taken = {p.pair for entry in legend for p in entry.components if isinstance(p, Portal)}
    new = next(pair for pair in itertools.count(2) if pair not in taken)
    for pair in sorted({*taken, new} - {1}) if taken else ():
        tint = _PORTAL_TINTS[(pair - 2) % len(_PORTAL_TINTS)]
        parts = (Portal(pair) if isinstance(p, Portal) else p for p in piece.prefab.components)
        tinted = (replace(p, tint=tint) if isinstance(p, Sprite) else p for p in parts)
        prefab = replace(piece.prefab, components=tuple(tinted))
        if pair == new or prefab in legend:
            component = piece.names.components.key_of(Portal)
            entry = f'{{instance: portal, {component}: {pair}, sprite: {{tint: "{tint}"}}}}'
            yield Swatch(piece.names, f"portal {pair}", None, prefab, entry, plain=piece)


def bubbles_of(level: Level) -> dict[Cell, Swatch]:
    pieces = {piece.key: piece for piece in palette(level)}
    return {cell: pieces[key] for cell, key in level.picture.cells.items()}


def in_color(piece: Swatch, color: str | None) -> Swatch:
    """A special bubble in another colour. Any other piece stays as it is."""
    if not piece.takes_color or color not in COLORS:
        return piece
    plain = piece.plain or replace(piece, key=None, origin=None)
    if color == plain.color:
        return plain
    parts = (replace(p, name=color) if isinstance(p, Color) else p for p in plain.prefab.components)
    prefab = replace(plain.prefab, components=tuple(parts))
    entry = f"{{instance: {plain.entry}, color: {color}}}"
    return Swatch(plain.names, f"{color} {plain.name}", None, prefab, entry, plain=plain)


def _title(level: Level, own: Swatch) -> str:
    """The name of the prefab that a legend entry instances, or else what it is made of."""
    assert level.blueprint.composed is not None  # It has a legend.
    node = level.blueprint.composed.legend[own.name]
    places = [v.place for v in node.keys.values()] + [c.place for c in node.children.values()]
    sources = [place.source for place in places if place.source.path != node.place.source.path]
    if files := [source.path for source in sources if not source.is_builtin]:
        top = read_scene(files[-1], None, Report(names=own.names))
        name = top.entries.get("name") if top else None
        return name.text if name and name.text else re.sub("[-_]", " ", files[-1].stem)
    if len(own.name) > 1:
        return own.name
    images = (Path(p.image).stem for p in own.prefab.components if isinstance(p, Sprite))
    others = (key for key in node.keys if key in own.names.components.keys() - _NOT_IN_A_TITLE)
    words = [own.color, *images, *others]
    groups = f" ({', '.join(own.prefab.groups)})" * bool(own.prefab.groups)
    return " ".join(dict.fromkeys(filter(None, words))) + groups


def piece_for(pieces: list[Swatch], word: str) -> Swatch | None:
    """The piece that a cell or the queue means by a word."""
    return next((piece for piece in pieces if word in (piece.key, piece.name)), None)
