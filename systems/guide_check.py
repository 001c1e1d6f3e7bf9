"""Finds connections that would make the aim guide wrong."""

from collections.abc import Iterator

from ..engine.connections import Connection
from ..engine.hex import flood_fill
from ..engine.registry import ECHOES
from ..engine.schedule import Fault

_ENDINGS = {"win": "won", "lose": "lost"}


def guide_faults(connections: list[Connection], in_flight: tuple[str, ...]) -> Iterator[Fault]:
    """Warn of each connection that the signals `in_flight` can lead to change the board."""
    leads_to: dict[str, set[str]] = {"": set(in_flight)}
    for connection in connections:
        if echo := ECHOES.get(connection.action) or _ENDINGS.get(connection.action):
            leads_to.setdefault(connection.signal, set()).add(echo)
    reached = set(flood_fill("", lambda signal: leads_to.get(signal, ())))
    for connection in connections:
        if connection.signal in reached and _changes_board(connection):
            message = "this can change the board while a shot is in the air, so the shot may"
            advice = "miss the cell that the guide shows; answer `landed` instead"
            yield Fault(f"{message} {advice}", connection.place, warning=True)


def _changes_board(connection: Connection) -> bool:
    fills_a_cell = connection.action == "spawn" and connection.arguments.get("cell") is not None
    return fills_a_cell or connection.action == "free_group"
