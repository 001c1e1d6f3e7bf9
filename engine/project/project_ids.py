"""Gives a lasting id to a project, a folder of levels or a level that has none written.

The id is random, so it is nobody else's and says nothing of the disk. The data folder remembers it
by the place, the name and the levels of what it was given to.
"""

import contextlib
import hashlib
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..errors import HexpopError
from ..locations import pack_holding
from ..saves.save_file import SaveFile
from ..scene.read.access import identity
from ..scene.read.finder import is_project_file, scenes_in
from .project import PROJECT_FILE, Project, load_project


@dataclass(slots=True, frozen=True)
class Sighting:
    """What was last seen at a place. `levels` are digests of the files."""

    id: str
    name: str
    levels: list[str]
    author: str = ""

    def resembles(self, other: "Sighting") -> bool:
        """Whether both have one name and author, or half of the smaller's levels are in both."""
        if self.author and (self.name, self.author) == (other.name, other.author):
            return True
        shared = len({*self.levels} & {*other.levels})
        return shared > 0 and 2 * shared >= min(len(self.levels), len(other.levels))


@dataclass(slots=True)
class GivenIds:
    places: dict[str, Sighting] = field(default_factory=dict)

    def note(self, place: str, seen: Sighting) -> None:
        """Keep a sighting, with the id of an earlier one of the same game if there is one."""
        if earlier := next(self.earlier_places(place, seen), None):
            seen = replace(seen, id=self.places[earlier].id)
            if not pack_holding(Path(earlier)):
                del self.places[earlier]  # The folder has moved, so no copy may take its id.
        self.places[place] = seen

    def earlier_places(self, place: str, seen: Sighting) -> Iterator[str]:
        """Where the same game has been seen, the surest first."""
        alike = [at for at, there in self.places.items() if there.resembles(seen)]
        if place in alike:
            yield place
        is_pack = bool(pack_holding(Path(place)))
        for at in reversed(alike):
            there = self.places[at]
            if is_pack != bool(pack_holding(Path(at))):
                continue
            is_moved = not os.path.lexists(at)
            is_version = there.name == seen.name and (is_pack or is_moved)
            if is_version or (is_pack and there.levels == seen.levels):
                yield at
        if place in self.places and self.places[place].name == seen.name:
            yield place


def new_id() -> str:
    return f"game-{os.urandom(6).hex()}"


def id_of_levels(place: Path, levels: Iterable[Path]) -> str:
    """The id of a folder or a level's file. Raises HexpopError if a new one cannot be kept."""
    return _id_of(identity(place), Sighting(new_id(), identity(place).name, _digests(levels)))


def _id_of(place: Path, seen: Sighting) -> str:
    at, troubles = str(place), list[str]()
    file = _given_ids(troubles.append)
    (trial := GivenIds(dict(file.value.places))).note(at, seen)
    if trial != file.value:
        is_saved = file.change(lambda given: given.note(at, seen))
        if not is_saved and file.value.places[at].id == seen.id:
            raise HexpopError(f"{place} has no `id`, and cannot be given one. {troubles[-1]}")
    return file.value.places[at].id


def identified(project: Project) -> Project:
    """The project, with an id that is its own. Raises HexpopError if that cannot be kept."""
    if project.has_own_id:
        return project
    own = _id_of(project.folder, _sighting_of(project))
    return replace(project, id=own, former_id=project.former_id or project.id, has_own_id=True)


def id_of_pack(game: Path) -> str:
    """It is the same in the cache, in the library and in a later version. Raises HexpopError."""
    if is_project_file(game / PROJECT_FILE):
        return identified(load_project(game)).id
    return id_of_levels(game, scenes_in(game))


def id_given_to(project: Project) -> str | None:
    """The id that an earlier version was given here, if that had none written."""
    given = _given_ids(lambda _: None).value
    if not any(there.name == project.name for there in given.places.values()):
        return None  # This spares reading its levels.
    earlier = next(given.earlier_places(str(project.folder), _sighting_of(project)), None)
    return given.places[earlier].id if earlier else None


def _given_ids(tell: Callable[[str], None]) -> SaveFile[GivenIds]:
    return SaveFile(GivenIds, "hexpop", "project-ids", tell=tell)


def _sighting_of(project: Project) -> Sighting:
    scenes = [project.main] if project.main else project.levels
    return Sighting(new_id(), project.name, _digests(scenes), project.author)


def _digests(levels: Iterable[Path]) -> list[str]:
    digests = set()
    for level in filter(os.path.isfile, levels):
        with contextlib.suppress(OSError):
            digests.add(hashlib.sha256(level.read_bytes()).hexdigest()[:12])
    return sorted(digests)
