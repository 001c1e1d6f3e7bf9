"""The screen of the best endless games and the latest daily levels."""

from hexpop.engine import System, system, tr

from ..dates import date_text
from ..saves.achievements import TABLE_ROWS
from ..saves.daily import days_won, streak_text
from ..session.commands import Shown, session_of, set_vars
from ..session.menu_screen import open_menu
from ..session.session import Session
from .score_tables import spawn_best_scores, spawn_daily_scores


def open_scores(session: Session) -> None:
    open_menu(session, "screen-scores")


@system("screen_scores")
class ScoresSystem(System):
    """Fills both tables, and again when another window has saved."""

    listens = (Shown,)

    def ready(self) -> None:
        self._session: Session | None = None
        self._revision = -1

    def process(self, dt: float) -> None:
        if self.heard(Shown):
            self._session = session_of(self.world)
        if (session := self._session) and self._revision != session.saves.revision:
            self._revision = session.saves.revision
            self._show_endless(session)
            self._show_daily(session)

    def _show_endless(self, session: Session) -> None:
        rows = session.saves.best_scores("endless")
        spawn_best_scores(self.world, self._emptied("Endless"), rows)
        set_vars(self.world, endless_note="" if rows else tr("No game yet"))

    def _show_daily(self, session: Session) -> None:
        records, today = session.records.value, session.today()
        days = days_won(records)
        latest = dict([*days.items()][:TABLE_ROWS])
        spawn_daily_scores(self.world, self._emptied("Daily"), latest, today)
        notes = [tr("No win yet")]
        if days:
            day = max(days, key=lambda day: days[day].score)
            best = tr("Best: {score} on {date}", score=days[day].score, date=date_text(day))
            notes = [streak_text(records, today), best]
        set_vars(self.world, daily_note="\n".join(filter(None, notes)))

    def _emptied(self, mode: str) -> int:
        table = self.world.node(f"Dialog/Tables/{mode}/Rows")
        for row in list(self.world.tree.children(table)):
            self.world.free(row)
        return table
