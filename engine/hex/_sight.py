"""What can be seen from a cell."""

from collections.abc import Callable, Iterator

from ._cell import Hex, HexLike, as_hex
from ._checks import whole
from ._direction import STEPS, HexDir


def field_of_view(center: HexLike, radius: int, transparent: Callable[[Hex], bool]) -> set[Hex]:
    """Return the cells within `radius` steps that can be seen from `center`, and `center` itself.

    An open cell is seen when the line to its centre is clear, so two open cells see each other or
    neither does; a line that runs exactly between two cells may pass on either side. A wall is
    seen when any part of it is. From `@`, the wall `#` hides the cells marked `x`::

          .   .   .   x   x
        .   @   #   x   x
          .   .   .   x   x

    >>> seen = field_of_view(Hex(0, 0), 4, lambda cell: cell != Hex(1, 0))
    >>> Hex(1, 0) in seen, Hex(2, 0) in seen, Hex(1, 1) in seen
    (True, False, True)
    """
    center, radius = as_hex("center", center), whole("radius", radius, 0)
    return {center}.union(*(_wedge(center, corner, radius, transparent) for corner in HexDir))


def _wedge(
    center: Hex, corner: HexDir, radius: int, transparent: Callable[[Hex], bool]
) -> Iterator[Hex]:
    """Cast shadows through the sixth of the view that lies clockwise of `corner`."""
    (out_q, out_r), (along_q, along_r) = STEPS[corner], STEPS[corner.rotate(2)]
    # A beam is a span of a ring's side, from 0 to 1. Every bound is a single division of whole
    # numbers, so equal fractions give equal floats and ties need no tolerance.
    beams = [(1, 0.0, 1.0)]
    while beams:
        away, low, high = beams.pop()
        if away > radius or low >= high:
            continue
        lit_from = low
        for place in range(int(low * away), int(high * away) + 2):
            begins, ends = (place - 0.5) / away, (place + 0.5) / away
            if ends <= low or begins >= high:
                continue
            cell = center + Hex(away * out_q + place * along_q, away * out_r + place * along_r)
            if not transparent(cell):
                yield cell
                beams.append((away + 1, lit_from, begins))
                lit_from = ends
            elif low <= place / away <= high:
                yield cell
        beams.append((away + 1, lit_from, high))
