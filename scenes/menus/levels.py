"""The system of the level pages: a project's chapters, or any list of levels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from hexpop.engine import (
    Box,
    Focus,
    Layout,
    Pen,
    Scrolled,
    System,
    Vars,
    World,
    component,
    drawer,
    mark,
    number_text,
    system,
    tr,
    tr_content,
)

from ..saves.player import Record
from ..session.commands import MenuHost, OnClick, Shown, offer, session_of, set_vars
from ..session.previews import Drawable, LevelSummary
from ..session.progression import Progression
from .way_out import offer_way_out

if TYPE_CHECKING:
    from ..session.session import Session

_PICTURE_MARGIN = 0.1


@component("level_card")
@dataclass(slots=True)
class LevelCard:
    """A button that stands for one level of a page. The system `levels` sets its vars."""


@component("level_picture")
@dataclass(slots=True)
class LevelPicture:
    """Draws the starting board of the card that it is on, to fit its node."""

    thumbnail: Drawable | None = field(default=None, init=False, compare=False)


@drawer(LevelPicture)
def draw_level_picture(pen: Pen, world: World, entity: int, picture: LevelPicture) -> None:
    if picture.thumbnail and (box := world.find(entity, Box)):
        width, height = (max(0.1, side - 2 * _PICTURE_MARGIN) for side in (box.width, box.height))
        picture.thumbnail.draw(pen.moved(0, height / 2), width, height)


@dataclass(slots=True)
class LevelList:
    """On the root: the levels to show, in place of the project's chapters."""

    heading: str
    levels: Sequence[Path]


class _Page(NamedTuple):
    heading: str
    levels: Sequence[Path]


@system("levels")
class LevelsSystem(System):
    """Fills each `level_card` with a level, a page at a time. Each chapter starts a page."""

    listens = (Shown, Scrolled)
    runs_while_paused = True

    def ready(self) -> None:
        self._session: Session | None = None
        self._page, self._wheel, self._revision = 0, 0.0, 0

    def process(self, dt: float) -> None:
        if self.heard(Shown):
            offer_way_out(self.world)
            if self._session is None:
                self._session = session_of(self.world)
                self._paginate(self._session, None)
            self._show_heading()  # The language may have changed under another screen.
            self._show_records(self._session)
        if (session := self._session) is None:
            return
        if self._project and session.projects.newer_than(self._project):
            self._paginate(session, next(iter(self._pages[self._page].levels), None))
        if self._revision != session.saves.revision:
            self._show_records(session)
        for _, scrolled in self.heard(Scrolled):
            self._turn_wheel(session, scrolled.amount)

    def _paginate(self, session: Session, first: Path | None) -> None:
        """Open the page that has `first`, or else a project's first level that is not won."""
        world = self.world
        listed = world.find(world.root, LevelList)
        self._project = project = None if listed else session.project_or_campaign()
        self._heading = heading = listed.heading if listed else mark("Levels")
        chapters = [_Page(heading, listed.levels)] if listed else []
        chapters += (
            [_Page(c.name or heading, c.levels) for c in project.chapters] if project else []
        )
        self._levels = [level for chapter in chapters for level in chapter.levels]
        self._progression = Progression(session, self._levels)
        self._cards = [node for node in world.tree.walk(world.root) if world.find(node, LevelCard)]
        size = max(1, len(self._cards))
        self._pages = [
            _Page(name, levels[start : start + size])
            for name, levels in chapters
            for start in range(0, len(levels), size)
        ] or [_Page(heading, ())]
        if project and self._levels and first not in self._levels:
            first = self._progression.next_to_play()
        self._page = next((n for n, page in enumerate(self._pages) if first in page.levels), 0)
        for name, step in (("previous", -1), ("next", 1)):
            offer(world, {name: partial(self._turn, session, step) if self._pages[1:] else None})
        self._turn(session, 0)
        for card, level in zip(self._cards, self._pages[self._page].levels, strict=False):
            if level == first:
                world.resource(Focus).entity = card

    def _turn_wheel(self, session: Session, amount: float) -> None:
        """A trackpad sends parts of a notch, which add up while they go one way."""
        if len(self._pages) == 1 or any(box.beyond for _, box in self.world.query(Box)):
            return
        self._wheel = round(amount + (self._wheel if amount * self._wheel >= 0 else 0), 6)
        if notches := int(self._wheel):
            self._wheel -= notches
            self._turn(session, -1 if notches > 0 else 1)

    def _turn(self, session: Session, step: int) -> None:
        world, count = self.world, len(self._pages)
        self._page = (self._page + step) % count
        levels = self._pages[self._page].levels
        heading, page = self._show_heading(), self._page + 1
        if step:
            said = tr("{heading}, page {page} of {pages}", heading=heading, page=page, pages=count)
            session.announce(said)
        screen = world.get(world.root, MenuHost).screen
        screen.title = self._heading
        if self._project and levels:
            screen.themed_by = levels[0]
        self._previews = dict(zip(self._cards, map(session.preview_of, levels), strict=False))
        for card in self._cards:
            world.add(card, layout := world.find(card, Layout) or Layout())
            layout.visible = card in self._previews
        for card, preview in self._previews.items():
            world.add(card, OnClick(partial(self._open, session, preview.path)))
        self._show_records(session)

    def _show_heading(self) -> str:
        """With the page's number. Returns the heading."""
        heading = tr_content(self._pages[self._page].heading)
        page, count = self._page + 1, len(self._pages)
        label = tr("{page} of {pages}", page=page, pages=count)
        set_vars(self.world, heading=heading, page=page, pages=count, page_label=label)
        return heading

    def _is_locked(self, level: Path) -> bool:
        in_order = self._project is not None and self._project.unlocks_in_order
        return in_order and not self._progression.is_reached(level)

    def _open(self, session: Session, level: Path) -> None:
        if self._is_locked(level):
            session.notify(tr("Win the level before it to unlock this one."))
        else:
            session.open_level(level, self._levels)

    def _show_records(self, session: Session) -> None:
        world, self._revision = self.world, session.saves.revision
        before = sum(len(page.levels) for page in self._pages[: self._page])
        for number, (card, preview) in enumerate(self._previews.items(), before + 1):
            is_locked = self._is_locked(preview.path)
            world.add(card, held := world.find(card, Vars) or Vars())
            held.values.update(_vars_of_card(session, number, preview, is_locked=is_locked))
            for node in world.tree.walk(card):
                if picture := world.find(node, LevelPicture):
                    picture.thumbnail = None if is_locked else preview.thumbnail


def _vars_of_card(
    session: Session, number: int, preview: LevelSummary, *, is_locked: bool
) -> dict[str, object]:
    record = session.records.value.levels.get(preview.key, Record())
    score = tr("Best {score}", score=record.score) if preview.caption else number_text(record.score)
    note = score if record.score and not preview.has_errors else tr(preview.caption)
    return {
        "number": number,
        "name": tr_content(preview.name),
        "label": f"{number}. {tr_content(preview.name)}",
        "stars": record.stars,
        "score": record.score,
        "medal": not preview.caption and preview.key in session.achievements.value.medals,
        "note": tr("Locked") if is_locked else note,
        "has_stars": not (preview.caption or is_locked),
        "in_progress": preview.key in session.unfinished.value.games,
        "is_locked": is_locked,
    }
