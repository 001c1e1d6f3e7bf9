"""Finds the slips in a user's system that would otherwise make it do nothing, without a word."""

import contextlib
import dis
import inspect
import warnings
from collections.abc import Collection, Iterable, Iterator, Sequence
from types import CodeType
from typing import Any, NamedTuple

import esper

from ..errors import did_you_mean
from .names import Names
from .registry import is_users_code
from .schedule import BaseSystem, listened_names

# The system without which a built-in component does nothing.
NEEDED_SYSTEMS: dict[type, type] = {}
# The systems that emit a built-in signal. With none of them, listening for it is in vain.
SENDERS: dict[type, tuple[type, ...]] = {}

_METHODS = ("process", "ready", "check")
_MEMBERS = (*_METHODS, "listens", "runs_while_paused", "moves_velocity")
# Godot's and others' words for `process`.
_SYNONYMS = {"physics_process": "process", "update": "process", "tick": "process"}
_LIKENESS = 0.82


class Mistake(NamedTuple):
    file: str
    line: int
    message: str

    def warn(self) -> None:
        warnings.warn_explicit(self.message, UserWarning, self.file, self.line)


def find_mistakes(
    systems: Sequence[esper.Processor], names: Names, emitted: Collection[str]
) -> Iterator[Mistake]:
    """`emitted` are the signals that wait to be heard, which a test may have sent by hand."""
    users = [system for system in systems if is_users_code(type(system))]
    sent = {word for word, _ in _words_in(users, names, beside="emit")}
    for system in users:
        yield from _misspelt_members(type(system))
        for name in listened_names(names, system):
            fault = None if name in sent or name in emitted else _why_unheard(name, systems, names)
            if fault:
                yield _at(type(system), "listens", f"listens for '{name}', {fault}")


def line_with(word: str, systems: Iterable[object], names: Names) -> tuple[str, int] | None:
    """The first file and line, in users' systems and actions, with this string or this name."""
    return next((place for found, place in _words_in(systems, names) if found == word), None)


def describe_idle(kind: type, systems: Iterable[type], names: Names) -> str | None:
    """A warning if a component of this type needs a system that is not among these."""
    needed = NEEDED_SYSTEMS.get(kind)
    if needed is None or any(issubclass(system, needed) for system in systems):
        return None
    name, system = names.components.key_of(kind), names.systems.key_of(needed)
    return f"`{name}` does nothing without the system '{system}'; add it to `systems`"


def _why_unheard(name: str, systems: Sequence[esper.Processor], names: Names) -> str | None:
    if name not in names.signals:
        guess = did_you_mean(name, names.signals, likeness=_LIKENESS)
        return guess and f"which is not declared{guess} If not, use declare_signal"
    senders = SENDERS.get(names.signals[name], ())
    if senders and not any(isinstance(system, senders) for system in systems):
        needed = " or ".join(f"'{names.systems.key_of(sender)}'" for sender in senders)
        return f"which never comes without the system {needed}; add it to `systems`"
    return None


def _misspelt_members(kind: type) -> Iterator[Mistake]:
    defined = [name for base in kind.__mro__ if _is_users_class(base) for name in vars(base)]
    code = (each for method in _methods_of(kind) for each in _code_in(method))
    used = {name for each in code for name in each.co_names}
    real = _MEMBERS if issubclass(kind, BaseSystem) else ["process"]
    lacking = [name for name in real if name not in defined]
    for name in defined:
        word = _SYNONYMS.get(name.strip("_"), name.strip("_"))
        # A flag such as `checked` is no misspelt method, nor `listeners = []` a list of signals.
        value = inspect.getattr_static(kind, name)
        alike = [each for each in lacking if _are_alike(value, each)]
        guess = did_you_mean(word, alike, likeness=_LIKENESS)
        if guess and name not in (*used, "read"):
            yield _at(kind, name, f"has `{name}`, which hexpop never uses{guess}")


def _are_alike(value: object, member: str) -> bool:
    if member == "listens":
        return bool(value) and isinstance(value, tuple | list | set | str | type)
    return inspect.isfunction(value) == (member in _METHODS)


def _is_users_class(kind: type) -> bool:
    return is_users_code(kind) and kind not in (esper.Processor, object)


def _methods_of(kind: type) -> list[Any]:
    members = (m for base in kind.__mro__ if _is_users_class(base) for m in vars(base).values())
    functions = (inspect.unwrap(getattr(member, "fget", member)) for member in members)
    return list(filter(inspect.isfunction, functions))


def _code_in(function: Any) -> list[CodeType]:
    """Its own, and that of the functions inside it."""
    found = [function.__code__]
    for code in found:
        found += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
    return found


def _words_in(
    systems: Iterable[object], names: Names, beside: str | None = None
) -> Iterator[tuple[str, tuple[str, int]]]:
    """Each string and name in users' systems and actions, or in the code that names `beside`.

    A global that holds a string counts as that string.
    """
    methods = [method for system in systems for method in _methods_of(type(system))]
    actions = filter(inspect.isfunction, filter(is_users_code, names.actions.values()))
    for function in (*methods, *actions):
        for code in _code_in(function):
            for step in dis.get_instructions(code) if beside in (None, *code.co_names) else ():
                if step.opname in ("LOAD_CONST", "LOAD_GLOBAL") and isinstance(step.argval, str):
                    is_global = step.opname == "LOAD_GLOBAL"
                    held = function.__globals__.get(step.argval) if is_global else None
                    word = held if isinstance(held, str) else step.argval
                    line = step.positions.lineno if step.positions else None
                    yield word, (code.co_filename, line or 1)


def _at(kind: type, member: str, fault: str) -> Mistake:
    """At a member's line, as far as the class's source can be found."""
    message = f"{kind.__name__} {fault}"
    with contextlib.suppress(OSError, TypeError):
        lines, first = inspect.getsourcelines(kind)
        starts = (f"def {member}(", f"{member} ", f"{member}:", f"{member}=")
        offset = next((n for n, text in enumerate(lines) if text.lstrip().startswith(starts)), 0)
        return Mistake(inspect.getfile(kind), first + offset, message)
    return Mistake(kind.__module__, 1, message)
