"""The notes that explain a game's rules and its special bubbles."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...engine.assets import theme
from ...engine.draw.draw_list import Pen
from ...engine.draw.drawers import drawer
from ...engine.ecs.components import Help, Sprite, Text
from ...engine.ecs.names import BUILT_IN, Names
from ...engine.ecs.world import World
from ...engine.language.translation import tr, tr_content
from ...engine.scene.build.blueprint import Blueprint
from ...engine.ui.containers import Container, Layout
from ...systems.shooter.launcher import Magazine, Queue
from ...systems.shooter.pieces import pieces_of
from .miniature import Miniature

# The units of the interface in which a diameter is pictured.
_PICTURE = 0.8


class Note(NamedTuple):
    text: str
    picture: Miniature = Miniature()


def notes_on_pieces(world: World) -> list[Note]:
    """The level's own `help`, and then a note for each kind of piece that is there or to be shot.

    Each is pictured as it is there.
    """
    names, notes = world.names, dict[str, Note]()
    magazine, queue = world.find(world.root, Magazine), world.find(world.root, Queue)
    waiting = [entity for entity, _ in magazine.waiting] if magazine else []
    pieces = [
        entity for entity in (*world.cells.entities.values(), *waiting) if world.exists(entity)
    ]
    for entity in (*(entity for entity, _ in world.query(Help)), *pieces):
        for text in _explanations(names, world.components_by_type(entity)):
            if text not in notes:
                picture = Miniature() if entity == world.root else Miniature.of_node(world, entity)
                notes[text] = Note(text, picture)
    for name in dict.fromkeys(queue.pieces[magazine.drawn :]) if magazine and queue else ():
        prefab = world.resource(Blueprint).prefabs[name]
        for text in _explanations(names, {type(part): part for part in prefab.components}):
            notes.setdefault(text, Note(text, Miniature.of_prefab(names, prefab)))
    # What the author wrote comes first, and then the usual pieces by name.
    name_of = {tr(piece.help): name for name, piece in pieces_of(names).items()}
    return [notes[text] for text in sorted(notes, key=lambda text: name_of.get(text, "")) if text]


def _explanations(names: Names, parts: dict[type, Any]) -> list[str]:
    if Help in parts:
        return [tr_content(parts[Help].text)]
    return [tr(pieces_of(names)[name].help) for name in pieces_in(names, parts)]


def pieces_in(names: Names, parts: dict[type, Any]) -> list[str]:
    """The pieces that a bubble is, less those that another is made of: an anchor is no stone."""
    image = parts[Sprite].image if Sprite in parts else None
    found = {
        name: piece
        for name, piece in pieces_of(names).items()
        if (piece.component in parts if piece.component else image == name)
    }
    return [
        name
        for name, piece in found.items()
        if not any(
            (names.components.key_of(piece.component) or "").removeprefix(BUILT_IN) in other.prefab
            for other in found.values()
            if other is not piece
        )
    ]


def spawn_notes(world: World, parent: int, notes: Sequence[Note]) -> None:
    """Add a row for each. A picture has room for all of its piece, children too."""
    bounds = [note.picture.bounds() for note in notes]
    width = _PICTURE * max((right - left for left, _, right, _ in bounds), default=1)
    for note, (_, bottom, _, top) in zip(notes, bounds, strict=True):
        row = world.spawn(Container("row", align="center"), parent=parent)
        if note.picture.parts:
            size = Layout(width=width, height=_PICTURE * (top - bottom))
            world.spawn(note.picture, size, parent=row)
        world.spawn(Text(note.text, 0.28, theme.NOTE, "left"), Layout(grow=1), parent=row)


@drawer(Miniature)
def _draw_picture(pen: Pen, world: World, entity: int, picture: Miniature) -> None:
    left, bottom, right, top = picture.bounds()
    picture.draw(pen.moved(0, 0, _PICTURE), (-(left + right) / 2, -(bottom + top) / 2))
