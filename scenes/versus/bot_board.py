"""The computer's picture of a board: sets of cells as integers, as in `systems/landings/bits.py`.

It knows colours, matches and drops. Any other piece on the board is only in the way.
"""

from typing import NamedTuple

from ...engine.components import COLORS
from ...engine.world import World
from ...systems.landings.bits import bit_grid
from ...systems.landings.reach import SPARE_ROWS
from ...systems.rules import Progress, Rules
from ...systems.versus.attack import attack_size

# What a rating adds for each bubble sent, and for each that touches its own colour.
_SENT, _PAIRED = 1.0, 0.35
# What it takes off for each bubble on the board, and for each in the last rows above the line.
_BUBBLE = 0.5
_DANGER = (6.0, 3.0, 1.5, 0.7, 0.3, 0.1)
_LOST = 1000.0


class BotPosition(NamedTuple):
    """The occupied cells, those of each colour, and the bubbles sent on the way here."""

    occupied: int
    colors: tuple[int, ...]
    sent: int = 0


class BotBoard:
    """One side's board as it is now, in `start`, and the rules to try shots on it."""

    def __init__(self, world: World) -> None:
        rules, cells = world.resource(Rules), world.cells
        self.bits = bits = bit_grid(cells.grid, rules.rows + SPARE_ROWS)
        self.line = rules.rows - world.resource(Progress).ceiling_drops
        self._match = rules.match
        colors = dict.fromkeys(COLORS, 0)
        occupied = 0
        for cell in cells.entities:
            occupied |= (bit := 1 << bits.spot(cell))
            if color := cells.colors.get(cell):
                colors[color] |= bit
        self.start = BotPosition(occupied, tuple(colors.values()))
        # What does not hang from the ceiling now has something else to hold it, such as an anchor.
        self._holds = bits.top_row | occupied ^ bits.flood(occupied & bits.top_row, occupied)

    def after(self, position: BotPosition, spot: int, color: int) -> BotPosition:
        """The position once a bubble of `COLORS[color]` has landed in `spot`."""
        bit, flood = 1 << spot, self.bits.flood
        occupied, colors = position.occupied | bit, list(position.colors)
        colors[color] |= bit
        group = flood(bit, colors[color])
        if (popped := group.bit_count()) < self._match:
            return BotPosition(occupied, tuple(colors), position.sent)
        occupied ^= group
        held = flood(occupied & self._holds, occupied)
        sent = position.sent + attack_size(popped, (occupied ^ held).bit_count(), self._match)
        return BotPosition(held, tuple([cells & held for cells in colors]), sent)

    def is_lost(self, position: BotPosition, pushed: int) -> bool:
        """Whether a bubble is at the line once the board has come down by `pushed` rows."""
        return bool(position.occupied >> self.bits.spot((0, max(0, self.line - pushed))))

    def rate(self, position: BotPosition, pushed: int) -> float:
        """How good a position is once the board has come down by `pushed` rows."""
        occupied, around = position.occupied, self.bits.around
        paired = sum([(around(cells) & cells).bit_count() for cells in position.colors if cells])
        rating = _SENT * position.sent + _PAIRED * paired - _BUBBLE * occupied.bit_count()
        rows_above_line = reversed(self.bits.rows[: max(0, self.line - pushed)])
        for row, danger in zip(rows_above_line, _DANGER, strict=False):
            rating -= danger * (occupied & row).bit_count()
        return rating - _LOST * self.is_lost(position, pushed)
