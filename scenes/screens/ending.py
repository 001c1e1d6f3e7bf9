"""The screen that follows a project's last level, or the last that was still to win."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from ...engine.app.screens import Screen
from ...engine.language.translation import tr, tr_content, tr_n
from ...engine.project.project import Project
from ...engine.scene.read.finder import identity
from ..session.commands import Handler
from ..session.menu_screen import load_menu
from ..session.progression import Progression
from ..session.session import Session

# Opens a level in the place of a screen.
LevelOpener = Callable[[Path, Screen], None]


class Ending:
    """Made as a level of `pack` opens, so that a win is still its first after a retry."""

    def __init__(
        self, app: Session, level: Path, pack: Sequence[Path], open_level: LevelOpener
    ) -> None:
        self._app, self._level, self._pack, self._open_level = app, level, pack, open_level
        record = app.records.value.levels.get(app.record_key(level))
        self._was_won = bool(record and record.stars)

    def after_win(self, screen: Screen) -> Handler | None:
        """What puts the ending in the place of the level's screen, if this win leads to it."""
        is_last = self._level == self._pack[-1]
        if self._was_won and not is_last:
            return None
        project = self._app.projects.owner_of(self._level)
        if project is None or project.levels != [*map(identity, self._pack)]:
            return None
        progression = Progression(self._app, self._pack)
        if is_last or progression.first_to_win() is None:
            return partial(self._show, project, progression, screen)
        return None

    def _show(self, project: Project, progression: Progression, instead_of: Screen) -> None:
        app, to_win = self._app, progression.first_to_win()
        values = _values(project, progression, is_complete=to_win is None)
        quits = app.can_close and app.screens[0] is instead_of
        values["leave_label"] = tr("Quit") if quits else tr("Back")
        values["is_calm"] = app.settings.reduced_motion
        menu = load_menu(app, "ending", values, scene=self._level)
        if level := to_win or self._level_to_go_on_with(progression):
            name = tr_content(app.preview_of(level).name)
            menu.set_values(play_label=tr("Play: {name}", name=name))
            menu.offer({"play": partial(self._open_level, level, menu)})
        menu.opaque = True
        app.dismiss(instead_of)
        app.push(menu)
        for said in ("heading", "words", "stars_text"):
            app.announce(str(values[said]))

    def _level_to_go_on_with(self, progression: Progression) -> Path | None:
        """With all won: the next listed if it is an extra, such as credits, or one to better."""
        later = self._pack[self._pack.index(self._level) + 1 :]
        if later and not progression.stars_of(later[0]):
            return later[0]
        return next((level for level in progression.won if progression.stars_of(level) < 3), None)


def _values(
    project: Project, progression: Progression, *, is_complete: bool
) -> dict[str, bool | float | str]:
    won, stars, medals = len(progression.won), progression.stars, progression.medals
    if is_complete:
        heading = tr("Every star is yours!") if stars == 3 * won else tr("You won every level!")
        words = tr_content(project.ending).strip() or tr("Thank you for playing.")
        stars_text = tr("{stars} of {most} stars", stars=stars, most=3 * won)
    else:
        heading = tr("You won the last level!")
        words = tr("There is more to win before the ending.")
        stars_text = tr_n("{n} star", "{n} stars", stars)
    return {
        "name": tr_content(project.name),
        "heading": heading,
        "words": words,
        "is_complete": is_complete,
        "won": won,
        "won_text": tr_n("{n} level won", "{n} levels won", won),
        "stars": stars,
        "stars_text": stars_text,
        "medals": medals,
        "medals_text": tr_n("{n} medal", "{n} medals", medals) if medals else "",
    }
