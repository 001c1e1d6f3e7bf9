"""The `systems` key: a whole list, or additions to and removals from the inherited one."""

from collections.abc import Collection, Iterable, Mapping

from ...ecs.components import Velocity
from ...ecs.mistakes import describe_idle
from ...ecs.registry import is_users_code
from ...nodes.scene_components import place_of
from ..read.finder import PROJECT_FILE
from ..read.problems import Place, Report, quote, unknown
from ..read.values import Value, items_of


def edit_systems(
    inherited: tuple[str, ...], written: Value | None, report: Report, complete: bool
) -> tuple[str, ...]:
    """The systems in order. Unless `complete`, the inherited list is known to have gaps."""
    if written is None or written.data is None:
        return inherited
    if written.is_scalar:
        report.error(written.place, "`systems` must be a list, or {add: [...], remove: [...]}")
    names = [] if isinstance(written.data, list) else list(inherited)
    known = report.names.systems

    def position(name: Value) -> int | None:
        if name.name_in(known) in names:
            return names.index(name.name_in(known))
        if complete:
            report.error(name.place, unknown("system in this scene", name.text, names))
        return None

    _refuse_others(written, ("add", "remove"), report)
    brought = {system for system, _ in report.names.table("brought system").values()}
    for name in items_of(written.entries.get("remove")):
        if name.name_in(known) not in names and known.get(name.name_in(known)) in brought:
            continue  # It is not in the list yet, and now never will be.
        if (index := position(name)) is not None:
            del names[index]
    for entry in written.items or items_of(written.entries.get("add")):
        _refuse_others(entry, ("name", "before", "after"), report)
        name = entry.entries.get("name", entry)
        before, after = entry.entries.get("before"), entry.entries.get("after")
        if not name.is_scalar or (before and after):
            report.error(entry.place, "write a system's name, or {name: wind, before: physics}")
        elif name.name_in(known) not in known:
            message = unknown("system", name.text, known)
            advice = f"a plugin's system needs --plugin, or its file in `plugins` of {PROJECT_FILE}"
            report.error(name.place, f"{message} ({advice})")
        elif name.name_in(known) in names:
            report.error(name.place, f"the system {quote(name.text)} is already in this scene")
        elif (beside := before or after) and (index := position(beside)) is not None:
            names.insert(index + (beside is after), name.name_in(known))
        else:
            names.append(name.name_in(known))
    return tuple(names)


def removed_systems(written: Value | None, report: Report) -> frozenset[str]:
    """The names under `remove`."""
    names = items_of(written.entries.get("remove")) if written else []
    return frozenset(name.name_in(report.names.systems) for name in names)


def with_brought_systems(
    systems: tuple[str, ...],
    removed: Collection[str],
    components: Collection[object],
    top: Value,
    report: Report,
) -> tuple[str, ...]:
    """`systems`, and each that one of the scene's `components` brings, at its stated place.

    Nothing is added if the scene's own file, `top`, has a whole list. So a dumped scene or a
    replay runs exactly the systems that it names.
    """
    written = top.entries.get("systems")
    is_whole = written is not None and isinstance(written.data, list)
    place = written.where if written else top.place
    names, known = list(systems), report.names.systems
    for cause, (system, after) in report.names.table("brought system").items():
        kind, field = cause if isinstance(cause, tuple) else (cause, None)
        asked = any(type(c) is kind and (not field or getattr(c, field)) for c in components)
        name = known.key_of(system) if asked else None
        if name is None or name in names or name in removed:
            continue
        after = known.key_for(after, shipped=not is_users_code(system))
        if after in names and not is_whole:
            names.insert(names.index(after) + 1, name)
        elif names:
            idle = f"`{field}`" if field else "its component"
            problem = f"the system {quote(name)} is missing, so {idle} does nothing"
            report.warn(place, f"{problem}; list it under `systems`, after {quote(after)}")
    return tuple(names)


def warn_of_idle_components(
    systems: tuple[str, ...], parts: Iterable[object], places: Mapping[str, Place], report: Report
) -> None:
    """Warn once of each kind of component among `parts` whose system is not in `systems`."""
    listed = [report.names.systems[name] for name in systems]
    # Any plugin's system may be the one that moves things.
    moved = any(is_users_code(kind) or getattr(kind, "moves_velocity", False) for kind in listed)
    told: set[type] = {Velocity} if moved else set()
    for part in parts:
        place = places.get(place_of(part)) if type(part) not in told else None
        if place and not place.source.is_builtin:
            told.add(type(part))
            if message := describe_idle(type(part), listed, report.names):
                report.warn(place, message)


def _refuse_others(value: Value, allowed: tuple[str, ...], report: Report) -> None:
    for key, entry in value.entries.items():
        if key not in allowed:
            report.error(entry.where, unknown("key", key, allowed))
