"""Asks for trust before the running game opens a file, and tells the player of a failure."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path

from ...engine.errors import HexpopError, describe_os_error
from ...engine.language.translation import tr
from ...engine.project.consent import grant_trust, trust_warning, untrusted_within
from ...engine.project.plugin_sets import PluginSet
from ...engine.scene.read.problems import printable
from .question import Answers, ask
from .session import Session


@contextlib.contextmanager
def telling_failure(app: Session) -> Iterator[None]:
    try:
        yield
    except HexpopError as error:
        app.notify(printable(str(error).splitlines()[0]))
    except OSError as error:
        app.notify(printable(describe_os_error(error)))


def when_trusted(app: Session, path: Path, then: Callable[[], object]) -> None:
    """Ask about each project above or in a path, one after another."""

    def ask_about(unasked: list[PluginSet]) -> None:
        def trust() -> None:
            with telling_failure(app):
                grant_trust(unasked[0])
                ask_about(unasked[1:])

        if unasked:
            with app.languages.ours_alone():  # The open pack could swap the two answers.
                heading, warning = tr("Run its code?"), trust_warning(unasked[0], tr)
                answers: Answers = {tr("Cancel"): lambda: None, tr("Trust and open"): trust}
            ask(app, heading, warning, answers)
        else:
            then()

    with telling_failure(app):
        ask_about(untrusted_within(path))
