"""The level select: a pack or any folder, a page at a time."""

import math
from dataclasses import dataclass
from pathlib import Path

from ...engine.assets import theme
from ...engine.components import Position
from ...engine.draw.draw_list import Frame, Pen
from ...engine.nodes.buttons import Button
from ...engine.nodes.input_signals import SCROLLED
from ...engine.scene.problems import SceneError
from ...engine.signals import Signal
from ..game import Game
from ..saves.player import Record
from ..views.hud import draw_stars
from ..views.thumbnail import Thumbnail
from ..views.travel.stills import MapThumbnail
from .app import App
from .menu import Menu
from .opening import open_level, screen_kind
from .play import record_key

_COLUMNS, _PER_PAGE = 4, 8
_WIDTH, _HEIGHT, _GAP = 3.45, 4.1, 0.28


@dataclass(slots=True, frozen=True)
class _Card:
    path: Path
    key: str
    name: str
    thumbnail: Thumbnail | MapThumbnail | None
    # Shown in place of stars, for a scene that cannot be won.
    caption: str = ""


class LevelSelect(Menu):
    def __init__(
        self, app: App, heading: str, levels: list[Path], first: Path | None = None
    ) -> None:
        super().__init__(app, "screen-levels")
        self.title = heading
        self.text("Heading").value = heading if len(heading) < 30 else f"{heading[:28]}…"
        self._levels, self._pages = levels, math.ceil(len(levels) / _PER_PAGE)
        self._cards: dict[int, _Card] = {}
        self._scrolled = 0.0
        if self._pages == 1:
            for name in ("Previous", "Page", "Next"):
                self.world.free(self.node(name))
        self._page, place = divmod(levels.index(first) if first else 0, _PER_PAGE)
        self._turn(0)
        self.focus(list(self._cards)[place])

    def _turn(self, pages: int) -> None:
        self._page = (self._page + pages) % self._pages
        for entity in self._cards:
            self.world.free(entity)
        self._cards = {}
        for index, path in enumerate(self._levels[self._page * _PER_PAGE :][:_PER_PAGE]):
            row, col = divmod(index, _COLUMNS)
            at = Position((col - 1.5) * (_WIDTH + _GAP), (0.5 - row) * (_HEIGHT + _GAP))
            entity = self.world.spawn(at, Button("", _WIDTH, _HEIGHT), parent=self.node("Cards"))
            self._cards[entity] = _card(path)
        if self._pages > 1:
            self.text("Page").value = f"{self._page + 1} of {self._pages}"

    def handle(self, signal: Signal) -> bool:
        if signal.name == SCROLLED and self._pages > 1:
            self._scroll(signal["amount"])
        return super().handle(signal)

    def _scroll(self, notches: float) -> None:
        """Turn a page for each whole notch. A trackpad sends fractions, which are added up."""
        self._scrolled = notches + (self._scrolled if notches * self._scrolled >= 0 else 0)
        if round(abs(self._scrolled), 6) >= 1:
            self._turn(-1 if self._scrolled > 0 else 1)
            self.focus(next(iter(self._cards)))
            self._scrolled = 0.0

    def choose(self, button: int) -> None:
        if button in self._cards:
            open_level(self.app, self._cards[button].path, self._levels)
        else:
            super().choose(button)

    def on_previous(self) -> None:
        self._turn(-1)

    def on_next(self) -> None:
        self._turn(1)

    def draw(self, frame: Frame) -> None:
        super().draw(frame)
        for number, (entity, card) in enumerate(self._cards.items(), self._page * _PER_PAGE + 1):
            self._draw_card(frame.canvas.moved(*self.world.locate(entity)), number, card)

    def _draw_card(self, pen: Pen, number: int, card: _Card) -> None:
        pen.panel((0, 0.6), _WIDTH - 0.24, 2.66, theme.NIGHT, 0.15)
        if card.thumbnail:
            card.thumbnail.draw(pen.moved(0, 1.85), _WIDTH - 0.45, 2.5)
        else:
            pen.text("Has errors", (0, 0.6), 0.36, theme.DANGER, bold=True)
        pen.text(f"{number}. {card.name}", (0, -1.08), 0.28, bold=True, width=_WIDTH - 0.2)
        record = self.app.records.value.levels.get(card.key, Record())
        if card.caption:
            caption = f"Best {record.score:,}" if record.score else card.caption
            pen.text(caption, (0, -1.62), 0.28, theme.DIM)
            return
        draw_stars(pen.moved(-0.85 * bool(record.score), -1.62), record.stars, 0.42)
        if record.score:
            pen.text(f"{record.score:,}", (1.5, -1.62), 0.28, theme.DIM, align="right", width=1.6)


def _card(path: Path) -> _Card:
    try:
        with Game.load(path) as game:
            world, kind = game.world, screen_kind(game.world)
            thumbnail, caption = kind.thumbnail(world), kind.caption(world)
            return _Card(path, record_key(path), game.name, thumbnail, caption)
    except SceneError:
        return _Card(path, record_key(path), path.stem, None)
