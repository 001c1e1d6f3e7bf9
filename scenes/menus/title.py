"""The system of a project's title."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import east_asian_width

from hexpop.engine import Sprite, System, mark, open_scene, system, tr, tr_content, tr_n

from ...levels import ART, CAMPAIGN, PUZZLES
from ..saves.daily import is_won, streak_text
from ..saves.unfinished import project_id
from ..session.commands import Handlers, MenuHost, Shown, after_tick, offer, session_of, set_vars
from ..session.progression import Progression
from .way_out import offer_way_out

if TYPE_CHECKING:
    from ..session.session import Session

_BUILT_IN = Path(__file__).parent.parent / "builtin"
_EXAMPLES = [_BUILT_IN / f"{name}.yaml" for name in ("click-pop", "click-pop-square", "hex-map")]
_LOGO = Sprite(ART / "logo.webp", 7.2)
_LONGEST_NAME = 18


@system("title")
class TitleSystem(System):
    """Shows a project's name and the player's progress, and offers the commands of a title."""

    listens = (Shown,)
    runs_while_paused = True

    def ready(self) -> None:
        self._session: Session | None = None
        self._time = 0.0

    def process(self, dt: float) -> None:
        if is_shown := bool(self.heard(Shown)):
            self._session = session_of(self.world)
        if (session := self._session) is None:
            return
        if is_shown or session.projects.newer_than(self._project):
            self._show_project(session)
        # Once a frame, however many ticks that has. Every level of the campaign can be won.
        if dt and not (self._has_modes or self.world.get(self.world.root, MenuHost).due):
            after_tick(self.world, self._progression.load_another)
        self._show_progress(session)
        self._time += dt * (not session.settings.reduced_motion)
        set_vars(self.world, time=self._time)

    def _show_project(self, session: Session) -> None:
        world = self.world
        self._project = project = session.project_or_campaign()
        levels = project.levels
        self._progression = Progression(session, levels)
        self._has_modes = project.folder == CAMPAIGN.resolve()
        set_vars(
            world,
            name=(name := tr_content(project.name)),
            name_width=sum(1.05 if east_asian_width(c) in "WF" else 0.7 for c in name),
            author=project.author,
            byline=project.author and tr("by {author}", author=project.author),
            has_modes=self._has_modes,
        )
        offer_way_out(world)
        offer(world, {"settings": partial(open_scene, world, "settings")})
        offer(world, {"play": partial(self._play, session) if levels else None})
        offer(world, {"levels": partial(open_scene, world, "levels") if levels else None})
        if self._has_modes:
            offer(world, _modes(session))
            if (logo := world.tree.find("Page/Head/Logo")) and not world.find(logo, Sprite):
                world.add(logo, _LOGO)

    def _show_progress(self, session: Session) -> None:
        records, today = session.records.value, session.today()
        stars, medals = self._progression.stars, self._progression.medals
        most = self._progression.most_stars
        label = tr("Continue") if stars else tr("Play")
        if key := self._latest_unfinished(session):
            name = tr_content(session.unfinished.value.games[key].name)
            short = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
            label = tr("Continue: {name}", name=short)
        notes = [
            tr("{stars} of {most} stars", stars=stars, most=most) if stars else "",
            tr_n("{n} medal", "{n} medals", medals) if medals else "",
            streak_text(records, today) if self._has_modes else "",
        ]
        set_vars(
            self.world,
            stars=stars,
            most_stars=most,
            medals=medals,
            play_label=label,
            progress="  ·  ".join(filter(None, notes)),
            daily_won=is_won(records, today),
        )

    def _latest_unfinished(self, session: Session) -> str | None:
        return session.unfinished.value.latest(project_id(self._project))

    def _play(self, session: Session) -> None:
        levels = self._project.levels
        if key := self._latest_unfinished(session):
            session.resume(key, PUZZLES if key in map(session.record_key, PUZZLES) else levels)
        else:
            session.open_level(self._progression.next_to_play(), levels)


def _open_scores(session: Session) -> None:
    from .scores import open_scores  # Not needed to start a game.

    open_scores(session)


def _open_about(session: Session) -> None:
    from ..session.question import Answers, ask  # Not needed to load a level.

    words = tr("hexpop is a bubble game, and an engine for making games of your own.")
    open_examples = partial(session.open_levels, mark("Engine examples"), _EXAMPLES)
    answers: Answers = {tr("Engine examples"): open_examples, tr("Back"): lambda: None}
    ask(session, tr("About hexpop"), words, answers)


def _modes(session: Session) -> Handlers:
    """The ways out of the project, which only the game's own title has."""
    return {
        "daily": session.open_daily,
        "endless": partial(session.open_level, _BUILT_IN / "endless.yaml"),
        "puzzles": partial(session.open_levels, mark("Puzzles"), PUZZLES, PUZZLES[0].parent),
        "versus": partial(session.open_level, _BUILT_IN / "versus.yaml"),
        "scores": partial(_open_scores, session),
        "about": partial(_open_about, session),
        "library": session.open_library if session.takes_files else None,
        "paste": None if session.takes_files else session.paste_code,  # Or the library has it.
    }
