"""The warning for a level whose three stars may be out of reach."""

from .solving import Solution


def par_warning(solution: Solution, par: int | None) -> str | None:
    """None unless the level is won, and only in more moves than its `par`."""
    count = len(solution.moves)
    if solution.verdict != "won" or par is None or count <= par:
        return None
    return f"no win within par {par} was found; the shortest found takes {count}"
