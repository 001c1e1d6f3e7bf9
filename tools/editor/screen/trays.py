"""The bubbles to click on: the palette, the colours of the special one in hand, and the queue."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from ....engine import COLORS, Box, Button, Pen, Sprite, Tooltip, World, drawer
from ....engine.assets import theme
from ....engine.assets.images import image_name
from ....engine.ecs.names import current_names
from ....engine.language.translation import Message, mark, tr
from ....scenes.level.rule_words import kind_text
from ....scenes.session.commands import OnClick
from ..edits.operations import set_queued
from ..edits.pieces import Swatch, piece_for
from .filler import HEIGHT, Filler, OnRightClick

_QUEUE_HELP = mark(
    "The first bubbles to shoot. Click to put in what you hold; right-click to take out."
)
_SLOT, _DOT = 0.7, 0.36


@dataclass(slots=True)
class TraySlot:
    """Shows a piece on its node's button. With none, it is marked `+`."""

    piece: Swatch | None = None
    looks: list[Sprite] = field(default_factory=list)


@drawer(TraySlot)
def _draw_slot(pen: Pen, world: World, entity: int, slot: TraySlot) -> None:
    box, piece = world.get(entity, Box), slot.piece
    size = 0.82 * min(box.width, box.height)
    for sprite in slot.looks:
        pen.image(image_name(sprite), (0, 0), size * min(1, sprite.size), sprite.tint)
    if piece is None or not slot.looks:
        pen.image("ring", (0, 0), size, theme.DIM, alpha=0.6)
        pen.text(piece.name if piece else "+", (0, 0), 0.25, bold=True, width=box.width)
    elif piece.is_own:
        pen.image("dot", (0.18, -0.18), 0.34, theme.NIGHT)
        pen.text(piece.name[0], (0.18, -0.18), 0.25, bold=True)


class Trays(Filler):
    path = "Window/Middle/Left"

    def subject(self) -> object:
        return self.bench.document.level, self.bench.brush.pieces, self.bench.brush.hand

    def fill(self) -> None:
        level, brush = self.bench.document.level, self.bench.brush
        pieces, hand, prefabs = brush.pieces, brush.hand, level.blueprint.prefabs
        self.set(hand=_name_of(hand), takes_color=hand.takes_color, shoots=level.shoots)
        slots = self.rows("Palette", len(pieces), self._spawn_piece)
        self._show_pieces(slots, pieces, piece_for(pieces, hand.name))
        for node, piece in zip(slots, pieces, strict=True):
            name = _name_of(piece)
            self.world.get(node, Tooltip).text = f"{name}: {piece.help}" if piece.help else name
        if hand.takes_color:
            dots = self.rows("Colors", len(COLORS), self._spawn_color)
            for key, (dot, color) in enumerate(zip(dots, COLORS, strict=True), 1):
                help = tr("Makes it {color}. Shift+{key}", color=kind_text(color), key=key)
                self.world.get(dot, Tooltip).text = help
            self._show_pieces(dots, pieces[: len(COLORS)], piece_for(pieces, hand.color or ""))
        queued = [
            piece_for(pieces, word) or Swatch(current_names(), word, word, prefabs[word])
            for word in level.queue
        ]
        self._show_pieces(self.rows("Queue", len(queued) + 1, self._spawn_queued), [*queued, None])

    def _show_pieces(
        self, nodes: list[int], pieces: Sequence[Swatch | None], chosen: Swatch | None = None
    ) -> None:
        for node, piece in zip(nodes, pieces, strict=True):
            slot = self.world.get(node, TraySlot)
            slot.piece, slot.looks = piece, piece.looks if piece else []
            self.world.get(node, Button).chosen = piece is not None and piece is chosen

    def _spawn_piece(self, parent: int, index: int) -> None:
        brush = self.bench.brush
        hold = OnClick(lambda: brush.hold(brush.pieces[index]))
        self.world.spawn(*_slot(_SLOT, _SLOT, ""), hold, parent=parent)

    def _spawn_color(self, parent: int, index: int) -> None:
        recolor = OnClick(partial(self.bench.brush.recolor, COLORS[index]))
        self.world.spawn(*_slot(_DOT, HEIGHT, ""), recolor, parent=parent)

    def _spawn_queued(self, parent: int, index: int) -> None:
        bench = self.bench
        put = OnClick(lambda: bench.edit(partial(set_queued, index=index, piece=bench.brush.hand)))
        take = OnRightClick(partial(bench.edit, partial(set_queued, index=index, piece=None)))
        self.world.spawn(*_slot(_SLOT, _SLOT, Message(_QUEUE_HELP)), put, take, parent=parent)


def _name_of(piece: Swatch) -> str:
    """Its label, in the author's language if it is a colour or a built-in piece."""
    if piece.title:
        return piece.label
    name = kind_text(piece.name)
    if piece.plain and piece.color:
        color, plain = kind_text(piece.color), kind_text(piece.plain_name)
        # Translators: a special bubble in a colour, as in "red ice".
        name = tr("{color} {piece}", color=color, piece=plain)
    return name[:1].upper() + name[1:]


def _slot(width: float, height: float, help: str) -> tuple[object, ...]:
    # A little narrower than its cell, which a scroll bar may take from.
    return Button(width=0.85 * width, height=height, tint=theme.PANEL), TraySlot(), Tooltip(help)
