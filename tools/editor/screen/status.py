"""What the panels say of the editor's state: the file, the tools, the verdict and the notice."""

from ....engine.assets import theme
from ....engine.language.translation import tr, tr_n
from ....engine.scene.read.problems import printable
from ..document.history import Document
from .judge import FEWEST_GAMES, Judge
from .preview import LevelPreview
from .save_guard import first_line
from .workbench import Workbench


def scene_values(bench: Workbench) -> dict[str, bool | str]:
    """For the vars of scenes/editor.yaml."""
    document, solution = bench.document, bench.judge.solution
    heading, tint, detail = status(document, bench.preview, bench.judge)
    flags, heat = bench.judge.review or ({}, {})
    return {
        "tab": bench.tab,
        "tool": bench.brush.tool,
        "mirror": bench.brush.mirror,
        "can_undo": document.can_undo,
        "can_redo": document.can_redo,
        "can_test": not bench.preview.errors,
        "can_watch": bool(solution and solution.moves),
        "file": printable(document.path.name),
        "state": _file_state(document),
        "dirty": document.dirty,
        "heading": heading,
        "tint": tint,
        "detail": bench.help or detail,
        "flags": tr_n("{n} flag", "{n} flags", len(flags)) if flags else "",
        "has_heat": bool(heat),
        "shows_heat": bench.shows_heat,
        "notice": bench.notice.text,
    }


def _file_state(document: Document) -> str:
    if document.builtin:
        return tr("Built in: saves a copy")
    if document.dirty:
        return tr("Unsaved changes")
    return tr("Saved") if document.exists else tr("New, not saved yet")


def status(document: Document, preview: LevelPreview, judge: Judge) -> tuple[str, str, str]:
    """A headline, its tint, and a line of detail."""
    if document.unreadable:
        return tr("The file on disk has errors"), theme.DANGER, first_line(document.unreadable)
    if errors := preview.errors:
        heading = tr("Not playable yet")
        if len(errors) > 1:
            heading = tr("Not playable yet: {count} faults", count=len(errors))
        return heading, theme.DANGER, errors[0].message
    solution, rating = judge.solution, judge.rating
    details = [_warning(mark.message) for mark in preview.marks[:1]]
    if solution is None:
        return tr("Solving…"), theme.DIM, "".join(details)
    if judge.review and judge.review.flags:
        details.append(tr("Flagged: {flags}.", flags="; ".join(map(tr, judge.review.flags))))
    if rating and rating.games >= FEWEST_GAMES:
        simulated = tr(
            "{difficulty}: a simulated player wins {percent}% of {count} games.",
            difficulty=_difficulty(rating.win_rate),
            percent=round(100 * rating.win_rate),
            count=rating.games,
        )
        details.insert(0, simulated)
    elif rating:
        details.insert(0, tr("Too few games were simulated in time to tell the difficulty."))
    elif judge.busy:
        details.insert(0, tr("Simulating the difficulty…"))
    if solution.verdict == "won":
        from ...solver.par import fault_warning, par_warning  # Not needed to show the level.

        # While the judge is busy, a shorter win may yet come.
        settled = solution.shortest or judge.has_searched or not judge.busy
        if warning := settled and par_warning(solution, rating, preview.level.rules.par):
            details.insert(0, _warning(f"{warning}."))
        if fault := fault_warning(solution, rating):
            details.insert(0, _warning(f"{fault}."))
        tint = theme.GOLD if warning or fault else theme.GOOD
        if preview.level.shoots:
            heading = tr_n("Won in {n} shot", "Won in {n} shots", len(solution.moves))
        else:
            heading = tr_n("Won in {n} move", "Won in {n} moves", len(solution.moves))
        return heading, tint, "\n".join(details)
    details.insert(0, f"{solution.reason[:1].upper()}{solution.reason[1:]}.")
    if solution.verdict == "impossible":
        return tr("Impossible"), theme.DANGER, "\n".join(details)
    return tr("Unknown"), theme.GOLD, "\n".join(details)


def _warning(message: str) -> str:
    return tr("Warning: {message}", message=message)


def _difficulty(win_rate: float) -> str:
    steps = ((0.85, tr("Easy")), (0.5, tr("Medium")), (0.15, tr("Hard")), (0, tr("Very hard")))
    return next(word for least, word in steps if win_rate >= least)
