"""A set of angles is one integer: bit 0 is 5.0 degrees, bit 1 is 5.1, and so on up to 175."""

from collections.abc import Callable, Hashable, Iterable, Iterator

from ..shared.trajectory import MAX_ANGLE, MIN_ANGLE

STEPS_PER_DEGREE = 10
ANGLES = [
    tenths / STEPS_PER_DEGREE
    for tenths in range(int(MIN_ANGLE * STEPS_PER_DEGREE), int(MAX_ANGLE * STEPS_PER_DEGREE) + 1)
]
EVERY_ANGLE = (1 << len(ANGLES)) - 1

_BITS = [1 << step for step in range(len(ANGLES))]


def angle_set(steps: Iterable[int]) -> int:
    """The set of these indexes into `ANGLES`, none of which may be repeated."""
    return sum(map(_BITS.__getitem__, steps))


def runs(angles: int) -> Iterator[range]:
    """Each unbroken range of steps in the set, from the highest angle down."""
    while angles:
        stop = angles.bit_length()
        start = (angles ^ ((1 << stop) - 1)).bit_length()
        yield range(start, stop)
        angles &= (1 << start) - 1


def widest_run(angles: int) -> range:
    return max(runs(angles), key=len)


def middle(run: range) -> float:
    """The angle, in degrees, in the middle of a range of steps."""
    return ANGLES[run[len(run) // 2]]


def run_around(step: int, result_of: Callable[[int], object], most: int = len(ANGLES)) -> range:
    """The angles in a row that include `step` and have its result, up to `most` of them."""
    wanted, start, stop = result_of(step), step, step + 1
    while stop - start < most and stop < len(ANGLES) and result_of(stop) == wanted:
        stop += 1
    while stop - start < most and start > 0 and result_of(start - 1) == wanted:
        start -= 1
    return range(start, stop)


def split_by(angles: int, result_of: Callable[[int], Hashable], stride: int) -> list[int]:
    """Divide a set into parts whose steps have the same result.

    Each range is tried at its ends and at every `stride`-th step, and is bisected where two results
    differ. So a result can be missed only if fewer than `stride` steps in a row have it.
    """
    parts: dict[Hashable, int] = {}
    for run in runs(angles):
        ahead = [(step, result_of(step)) for step in sorted({*run[::stride], run[-1]})]
        step, result = ahead.pop()
        parts[result] = parts.get(result, 0) | 1 << step
        while ahead:
            lower, other = ahead[-1]
            if other != result and step - lower > 1:
                ahead.append((between := (lower + step) // 2, result_of(between)))
            else:
                parts[other] = parts.get(other, 0) | (1 << step) - (1 << lower)
                step, result = ahead.pop()
    return list(parts.values())


def has_run(angles: int, length: int) -> bool:
    """Whether `length` steps in a row are in the set."""
    covered = 1
    while covered < length:
        stride = min(covered, length - covered)
        angles &= angles >> stride
        covered += stride
    return bool(angles)
