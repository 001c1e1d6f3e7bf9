"""Starts an exported game inside its page. The page's scripts call these functions."""

import importlib
import json
import pickle
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, cast

from ....engine.app.director import SystemClipboard
from ....engine.assets.checks import leave_decoding_to_back_end
from ....engine.errors import HexpopError, describe_failure
from ....engine.project.project import former_id_in
from ....engine.project.trust import TRUSTED_FOR_NOW, plugins_of
from ....engine.runner import open_page
from ....scenes.game import Game
from ....scenes.hint import Hint
from ....scenes.screens.app import App
from ....scenes.screens.projects import open_project
from ...job_calls import pack_call, run_call
from ...solver.hint_calls import hint_call

if TYPE_CHECKING:
    from ....engine.runner import GamePage, Host

# Sends a packed call to the web worker.
SendJob = Callable[[bytes], "PendingAnswer"]


class PendingAnswer(Protocol):
    """`done` turns true when `answer` has what `run_call` returned, or `failure` says why not."""

    done: bool
    failure: str
    answer: "_JavaScriptBytes"


class _JavaScriptBytes(Protocol):
    def to_bytes(self) -> bytes: ...


class WorkerHint:
    """A search for a hint in a web worker. It is short, so one that is cancelled runs on."""

    def __init__(self, send: SendJob, game: Game, earlier: Hint | None) -> None:
        function, *arguments = hint_call(game, earlier)
        self._pending = send(pack_call(function, tuple(arguments)))

    @property
    def done(self) -> bool:
        return self._pending.done

    def result(self) -> Hint:
        failure, hint = self._pending.failure, Hint()
        if not failure:
            failure, hint = pickle.loads(self._pending.answer.to_bytes())
        if failure:
            raise HexpopError(failure)
        return hint

    def cancel(self) -> None:
        pass


class TabClipboard(SystemClipboard):
    """A page may only write to it. What is pasted comes as an event."""

    def __init__(self, copy: Callable[[str], None]) -> None:
        super().__init__()
        self._copy = copy

    def write(self, text: str) -> None:
        self._copy(text)


def start_page(manifest: str, host: "Host", send: SendJob) -> "GamePage":
    game = _prepare(manifest)
    if former_id := former_id_in(game):
        host.storage.inherit(former_id)

    def start() -> App:
        app = App(partial(WorkerHint, send), audible=True)
        app.takes_files = app.can_close = False
        app.upload, app.ask_for_code = host.tab.upload, host.tab.ask
        app.site, app.clipboard = host.tab.address(), TabClipboard(host.tab.copy)
        open_project(app, app.projects.load(game))
        return app

    return open_page(host, start)


def open_text(page: "GamePage", text: str, was_asked_for: bool) -> None:
    """Open the level in an answer, or in a paste or an address, which may well hold none."""
    cast(App, page.director).open_code(text, only_if_any=not was_asked_for)


def start_worker(manifest: str) -> Callable[["_JavaScriptBytes"], bytes]:
    _prepare(manifest)
    importlib.import_module("hexpop.tools.solver.hint")
    return lambda call: run_call(call.to_bytes())


def last_failure() -> str:
    """In plain words, the exception that last reached the page's scripts."""
    error: BaseException = sys.last_value  # type: ignore[assignment]
    return str(error) if isinstance(error, HexpopError) else describe_failure(error)


def _prepare(manifest: str) -> Path:
    """Returns the game's folder."""
    facts = json.loads(manifest)
    leave_decoding_to_back_end({path: (w, h) for path, (w, h) in facts["images"].items()})
    game = Path(facts["game"])
    TRUSTED_FOR_NOW.add(plugins_of(game))  # The page is its author's, code and all.
    return game
