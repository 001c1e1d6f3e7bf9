"""The special bubbles of `systems.mechanics`, on sets of cells."""

from ....systems.landings.bits import PLANES, BitGrid

# The planes of a board's `marks`. WANTED is the group that the goal `free` names.
RAINBOW, STAR, BOMB, ICE, STONE, ANCHOR, SCENERY, WANTED = range(PLANES)


def victims(bits: BitGrid, occupied: int, colors: int, marks: int, shot: int, match: int) -> int:
    """What pops once a shot has settled in the cell `shot`."""
    rainbows, stones = bits.plane(marks, RAINBOW), bits.plane(marks, STONE)
    matching = occupied & ~(stones | bits.plane(marks, ICE))
    beside = bits.around(shot) & occupied
    stars = bits.plane(marks, STAR)
    stars, met = (shot, beside) if shot & stars else (beside & stars, shot)

    doomed = 0
    for color in range(PLANES):
        colored = bits.plane(colors, color) & matching
        joining = colored | rainbows & matching
        if shot & joining and (group := bits.flood(shot, joining)).bit_count() >= match:
            doomed |= group
        if stars and met & colored:
            doomed |= stars | colored

    unexploded, reached = bits.plane(marks, BOMB), shot | beside | doomed
    while lit := unexploded & reached:
        unexploded ^= lit
        reached = lit | bits.around(lit) & occupied
        doomed |= reached
    return doomed & ~stones


def thaw(bits: BitGrid, marks: int, popped: int) -> int:
    return marks & ~((bits.around(popped) & bits.cells) << ICE * bits.plane_size)
