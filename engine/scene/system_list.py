"""The `systems` key: a whole list, or additions to and removals from the inherited one."""

from ..registry import SYSTEMS
from .problems import Report, quote, unknown
from .values import Value


def edit_systems(
    inherited: tuple[str, ...], written: Value | None, report: Report, complete: bool
) -> tuple[str, ...]:
    """The systems in order. Unless `complete`, the inherited list is known to have gaps."""
    if written is None or written.data is None:
        return inherited
    if written.is_scalar:
        report.error(written.place, "`systems` must be a list, or {add: [...], remove: [...]}")
    names = [] if isinstance(written.data, list) else list(inherited)

    def position(name: Value) -> int | None:
        if name.name_in(SYSTEMS) in names:
            return names.index(name.name_in(SYSTEMS))
        if complete:
            report.error(name.place, unknown("system in this scene", name.text, names))
        return None

    _refuse_others(written, ("add", "remove"), report)
    for name in _listed(written.entries.get("remove")):
        if (index := position(name)) is not None:
            del names[index]
    for entry in written.items or _listed(written.entries.get("add")):
        _refuse_others(entry, ("name", "before", "after"), report)
        name = entry.entries.get("name", entry)
        before, after = entry.entries.get("before"), entry.entries.get("after")
        if not name.is_scalar or (before and after):
            report.error(entry.place, "write a system's name, or {name: wind, before: physics}")
        elif name.name_in(SYSTEMS) not in SYSTEMS:
            message = unknown("system", name.text, SYSTEMS)
            report.error(name.place, f"{message} (a plugin's system needs --plugin)")
        elif name.name_in(SYSTEMS) in names:
            report.error(name.place, f"the system {quote(name.text)} is already in this scene")
        elif (beside := before or after) and (index := position(beside)) is not None:
            names.insert(index + (beside is after), name.name_in(SYSTEMS))
        else:
            names.append(name.name_in(SYSTEMS))
    return tuple(names)


def _listed(value: Value | None) -> list[Value]:
    if value is None or value.data is None:
        return []
    return value.items if isinstance(value.data, list) else [value]


def _refuse_others(value: Value, allowed: tuple[str, ...], report: Report) -> None:
    for key, entry in value.entries.items():
        if key not in allowed:
            report.error(entry.where, unknown("key", key, allowed))
