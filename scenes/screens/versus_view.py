"""Shows a versus match: two boards, within a scene that extends `screen-versus`."""

from dataclasses import dataclass
from typing import NamedTuple

from ...engine.assets import theme
from ...engine.draw.draw_list import Frame, Pen
from ...engine.draw.drawers import drawer
from ...engine.ecs.components import Box, ColorName
from ...engine.ecs.world import World
from ...engine.expressions.scope import Vars
from ...engine.language.translation import mark, tr, tr_n
from ...engine.nodes.bind import update_binds
from ...engine.scene.read.problems import printable
from ...systems.shared.signals import Lost, Won
from ..level.backdrop import draw_backdrop
from ..level.components import Field
from ..level.hud import hurry_warning
from ..level.view import LevelView
from ..session.overlay import Overlay
from ..session.session import Session
from ..versus.match import VersusMatch
from ..versus.round import SIDES

PEOPLE = mark("Player 1"), mark("Player 2")
# The nodes that show each side. Only one of them is visible.
_SIDE_NODES = ("Match/Sides/First",), ("Match/Sides/Second", "Match/Rival")
_MOST_STARS = 5


@dataclass(slots=True)
class IconRow:
    """Images and their tints, from the left of a node's box, as many as fit."""

    icons: list[tuple[str, str]]


@drawer(IconRow)
def _draw_icons(pen: Pen, world: World, entity: int, row: IconRow) -> None:
    box = world.get(entity, Box)
    for index, (image, tint) in enumerate(row.icons[: int(box.width / box.height + 0.01)]):
        pen.image(image, ((index + 0.5) * box.height - box.width / 2, 0), box.height, tint)


class _Side(NamedTuple):
    name: str
    wins: int
    waiting: list[ColorName]
    keys: str
    banner: str
    banner_tint: str


def draw_field_backdrop(frame: Frame, world: World) -> None:
    fields = world.query(Field)
    look = fields[0][1] if fields else Field()
    draw_backdrop(frame, look.tint, look.backdrop)


def _pace_text(pace: tuple[int, int]) -> str:
    """Empty until a side's rows have sped up."""
    return tr("Pace {first} – {second}", first=pace[0], second=pace[1]) if max(pace) > 1 else ""


def _incoming_text(count: int) -> str:
    return tr_n("{n} incoming", "{n} incoming", count) if count else tr("Nothing incoming")


class MatchView:
    """Shows the round that the match is in when it is made."""

    def __init__(
        self,
        session: Session,
        overlay: Overlay,
        match: VersusMatch,
        names: tuple[str, str],
        *,
        equal: bool,
    ) -> None:
        """`names` are in English. Unless they are `equal`, a tall window favours the first side."""
        self._session, self._overlay, self._match = session, overlay, match
        self._names, self._equal, self._needed = names, equal, match.best_of // 2 + 1
        self.sides = [LevelView(game, scrolls=False) for game in match.round.games]
        # A round's end has one sound: the first side's, or a win if neither side is "you".
        unheard = ((Lost,), (Lost,)) if equal else ((), (Won, Lost))
        for view, signals in zip(self.sides, unheard, strict=True):
            view.shares_window = view.effects.versus = True
            session.sounds.listen_to(view.world, ignoring=signals)
        # What each side is told to press, and words to show over both boards.
        self.keys, self.banner = ["", ""], ""
        self._shown: dict[int, _Side] = {}
        self._round = len(match.rounds)
        overlay.set_values(aspect=self.sides[0].aspect, equal=equal)

    def update(self, seconds: float) -> None:
        settings = self._session.settings
        for view in self.sides:
            view.effects.calm, view.short_guide = settings.reduced_motion, settings.short_guide
            view.update(seconds)

    def draw(self, frame: Frame) -> None:
        overlay, wins = self._overlay, self._match.wins
        overlay.set_values(
            round=tr("Round {number}", number=self._round),
            goal=tr("First to {wins}", wins=self._needed),
            wins=f"{wins[0]} – {wins[1]}",
            pace=_pace_text(self._match.round.pace),
        )
        for side in SIDES:
            waiting = self._match.round.waiting(side)
            now = _Side(
                tr(self._names[side]), wins[side], waiting, self.keys[side], *self._banner(side)
            )
            if now != self._shown.get(side):
                self._show(side, now)
        draw_field_backdrop(frame, self.sides[0].world)
        is_stacked = frame.portrait and not self._equal
        for view, paths in zip(self.sides, _SIDE_NODES, strict=True):
            view.room = overlay.room(frame, f"{paths[-is_stacked]}/Playfield")
            view.draw(frame)
        overlay.draw(frame)

    def _show(self, side: int, now: _Side) -> None:
        self._shown[side], world = now, self._overlay.world
        stars = range(min(self._needed, _MOST_STARS))
        rows: dict[str, list[tuple[str, str]]] = {
            "Who/Stars": [("spark", theme.GOLD if n < now.wins else theme.NO_STAR) for n in stars],
            "Incoming/Bubbles": [(color, "#ffffff") for color in now.waiting],
        }
        for path in _SIDE_NODES[side]:
            world.get(world.node(path), Vars).values.update(
                name=now.name,
                stars=len(stars),
                incoming=len(now.waiting),
                incoming_text=_incoming_text(len(now.waiting)),
                keys=now.keys,
                banner=printable(now.banner),
                banner_tint=now.banner_tint,
            )
            for name, icons in rows.items():
                world.add(world.node(f"{path}/Notes/Card/{name}"), IconRow(icons))
        update_binds(world)
        self._overlay.wake()

    def _banner(self, side: int) -> tuple[str, str]:
        view, winner = self.sides[side], self._match.round.winner
        if winner is not None:
            return tr("Winner!") * (winner == side), theme.GOOD
        if view.cancelling:
            return tr("Let go to cancel"), theme.GOLD
        if hurry := hurry_warning(view.world):
            return hurry, theme.DANGER
        return self.banner or view.effects.announced(), theme.GOLD
