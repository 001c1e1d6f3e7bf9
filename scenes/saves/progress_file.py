"""All of a player's progress as one file, to keep safe or to take to another device."""

import contextlib
from dataclasses import dataclass

from ...engine.errors import HexpopError, describe_os_error
from ...engine.language.translation import tr, tr_n
from ...engine.saves.storage import OUR_GAME, check_save_name, other_games_saves, slot_for
from ...engine.saves.stored import NewerFormatError, decode, encode, format_of, validate
from .achievements import Achievements
from .player import Records
from .player_saves import PlayerSaves
from .unfinished import UnfinishedGames

_FORMAT = 1
_KIND = "progress"


class ProgressFileError(HexpopError):
    """A file is not progress that this game can load."""


@dataclass(slots=True, frozen=True)
class OwnSave:
    """The text of a `SaveFile` that a game's own code keeps."""

    game: str
    name: str
    text: str


@dataclass(slots=True, frozen=True)
class ProgressFile:
    kind: str
    # The id of the exported game that saved it, or "" for hexpop, which plays any game.
    game: str
    records: Records
    achievements: Achievements
    unfinished: UnfinishedGames
    own_saves: list[OwnSave]


def dump_progress(saves: PlayerSaves, game: str) -> bytes:
    """It has what could not be written too. Raises OSError, or ValueError if it is too large."""
    saves.flush()
    saves.refresh()
    own_saves = []
    for owner, name in other_games_saves():
        content = slot_for(owner, name).read() or b""
        with contextlib.suppress(ValueError):  # Its game will set it aside as damaged.
            _check_own_save(save := OwnSave(owner, name, content.decode()))
            own_saves.append(save)
    values = saves.records.value, saves.achievements.value, saves.unfinished.value
    return encode(ProgressFile(_KIND, game, *values, own_saves), ProgressFile, _FORMAT)


def load_progress(content: bytes, saves: PlayerSaves, game: str) -> str:
    """Merge a file with what is there, and say what came of it.

    Raises ProgressFileError, and then nothing has changed.
    """
    file = _parse(content)
    if game and file.game and game != file.game:
        raise ProgressFileError("it is the progress of another game")
    stars = saves.records.value.stars
    saves.records.change(lambda records: records.merge(file.records))
    saves.achievements.change(lambda achievements: achievements.merge(file.achievements))
    saves.unfinished.change(lambda unfinished: unfinished.merge(file.unfinished))
    now = saves.records.value.stars
    summary = tr_n(
        "Loaded. You have {n} star, {more} more than before.",
        "Loaded. You have {n} stars, {more} more than before.",
        now,
        more=now - stars,
    )
    return " ".join([summary, *filter(None, map(_restore, file.own_saves))])


def _parse(content: bytes) -> ProgressFile:
    try:
        data = decode(content)
    except ValueError as error:
        raise ProgressFileError("it is damaged, or is not a progress file") from error
    if not (isinstance(data, dict) and data.get("kind") == _KIND):
        raise ProgressFileError("it is not a progress file")
    try:
        format_of(data, _FORMAT, "the game", oldest=_FORMAT)
        file = validate(data, ProgressFile)
        encode(file, ProgressFile, _FORMAT)  # It may be too large once it is indented.
        for save in file.own_saves:
            _check_own_save(save)
    except NewerFormatError as error:
        raise ProgressFileError(str(error)) from error
    except ValueError as error:
        raise ProgressFileError(f"it is damaged: {error}") from error
    return file


def _check_own_save(save: OwnSave) -> None:
    check_save_name(save.game)
    check_save_name(save.name)
    data = decode(save.text.encode())
    if save.game == OUR_GAME or not (isinstance(data, dict) and "format" in data):
        raise ValueError(f"{save.game}/{save.name} is not a game's own save")


def _restore(save: OwnSave) -> str:
    """Only its game could merge it, so one that is here stays. Returns why it was not restored."""
    slot, content = slot_for(save.game, save.name), save.text.encode()
    try:
        with slot.locked():
            if (here := slot.read()) is None:
                slot.write(content)
            elif here != content:
                name = f"{save.game}/{save.name}"
                return tr("Your save {name} differs from the file's, and stays.", name=name)
    except OSError as error:
        return f"Could not save {describe_os_error(error)}."
    return ""
