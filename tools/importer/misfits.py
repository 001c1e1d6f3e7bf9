"""Drops the lines beside a grid that could be rows, but have neither its shape nor its cells."""

import re
import statistics

from .splitting import Block, TextLine
from .words import NOTHING, NUMBER, named_piece


def without_misfits(runs: list[Block]) -> list[Block]:
    """Each run is lines that may be one level's rows."""
    bodies = list(map(_body_of, runs))
    largest = max(bodies, key=lambda body: sum(line.length for line in body), default=[])
    texts = {text for body in bodies for line in body for text in line.texts}
    kept = []
    for run, body in zip(runs, bodies, strict=True):
        model = body or largest
        rows = [
            at for at, line in enumerate(run) if not (model and _is_foreign(line, model[0], texts))
        ]
        if rows:
            kept.append(_without_numbers(run[rows[0] : rows[-1] + 1]))
    widest = max((line.length for run in kept if len(run) > 1 for line in run), default=0)
    return [run for run in kept if not _is_stray(run, widest)]


def _body_of(run: Block) -> Block:
    """The lines of the usual length, if there are several."""
    usual = statistics.median_high(len(line.cells) for line in run)
    parted_by = statistics.mode(line.parted_by for line in run)
    body = [line for line in run if line.parted_by == parted_by and len(line.cells) > 2]
    body = [line for line in body if abs(len(line.cells) - usual) <= 1]
    return body if len(body) > 1 else []


def _is_foreign(line: TextLine, row: TextLine, texts: set[str]) -> bool:
    """Whether a line is unlike a `row`, and holds a sort of cell that is not among `texts`."""
    extra = len(line.cells) - len(row.cells)
    if line.parted_by == row.parted_by and abs(extra) <= 1:
        return False
    if not line.parted_by and " " in line.text.strip() and " " not in row.text and extra > 1:
        return True
    new = [text for text in line.texts if text not in texts and not named_piece(text)]
    if line.parted_by:
        new = [text for text in new if not NUMBER.fullmatch(text)]
        return 2 * len(new) >= len(line.texts) and any(len(text) > 1 for text in new)
    is_decimal = bool(re.fullmatch(r"\s*\d+\.\d+\s*", line.text)) and "." not in texts
    sorts = set(map(_sort_of, texts)) if new else set()
    # A symbol such as `*` is likelier a special bubble, to be reported.
    new = [text for text in new if text.isalnum() or text in ",;"]
    is_word = len(set(line.texts)) > 1 and "." not in line.texts
    return is_decimal or (is_word and any(_sort_of(text) not in sorts for text in new))


def _sort_of(text: str) -> tuple[bool, ...]:
    return len(text) > 1, text.isdigit(), text.islower(), text.isupper(), bool(named_piece(text))


def _is_numbers(line: TextLine) -> bool:
    return all(map(NUMBER.fullmatch, line.texts))


def _without_numbers(run: Block) -> Block:
    """Without the bare numbers above and below the grid, such as its size or its shots."""
    first = 0
    widest = max(line.length for line in run)
    while first < len(run) - 1 and _is_number_above(run[first : first + 4], widest):
        first += 1
    run, end = run[first:], len(run) - first
    while end > 2 and _is_spaced_numbers(run[end - 1], run[: end - 1]):
        run, end = run[:-1], end - 1
    while end > 1 and _is_numbers(run[end - 1]) and run[end - 1].length < widest - 1:
        end -= 1
    # The first few of these short lines may be the grid's last rows.
    tried = range(end, min(end + 4, len(run)))
    return run[: next((at for at in tried if _is_number_below(run[at], run[:at])), len(run))]


def _is_spaced_numbers(line: TextLine, above: Block) -> bool:
    """Whether it is like `20 30`, under packed rows that never use a space for a gap."""
    is_spaced = bool(re.fullmatch(r"[0-9]{2,4}( [0-9]{1,4})+\s*", line.text))
    return is_spaced and not any(row.parted_by or " " in row.text.strip() for row in above)


def _is_number_above(lines: Block, widest: int) -> bool:
    line, below = lines[0], lines[1:]
    if not _is_numbers(line) or line.length >= widest:
        return False
    if line.is_delimited and len(line.cells) >= widest:  # It may be a row with blanks at its end.
        seen = {text for other in below for text in other.texts}
        return len(line.texts) < 4 and any(len(t) > 1 and t not in seen for t in line.texts)
    if line.text[0].isspace() and line.cells[0].place.column > below[0].cells[0].place.column:
        return False
    # A shifted top row is one cell short, and then so is the third row.
    is_shifted = line.length == widest - 1 and all(row.length < widest for row in below[1:2])
    is_shifted &= len(line.texts) == line.length or line.is_delimited
    few = line.length <= 4 or len(line.text.split()) == 2 or line.length < widest / 2
    return few and not is_shifted


def _is_number_below(line: TextLine, above: Block) -> bool:
    widest = max(row.length for row in above[:2])
    if not _is_numbers(line) or line.length >= widest - 1:
        return False
    seen = {text for row in above for text in row.texts}
    if all(text == "0" or named_piece(text) == NOTHING for text in line.texts):
        return False
    is_after_the_end = set(above[-1].texts) in ({"0"}, {"."}, {"-"}) and len(seen) > 1
    is_after_the_end &= len(above[-1].texts) >= widest - 1 and not line.cells[line.length :]
    if is_after_the_end or not any(map(str.isdigit, seen)):
        return True
    if line.parted_by or above[-1].parted_by:
        return any(len(word) > 1 and word not in seen for word in re.findall(r"\d+", line.text))
    is_full = len(above) > 2 and all(row.length >= widest - 1 for row in above)
    return is_full and len(set(line.texts)) > 1 and not seen.issuperset(line.texts)


def _is_stray(run: Block, widest: int) -> bool:
    """Whether some lines that stand apart are too narrow to be a level beside the others."""
    longest, first = max(line.length for line in run), run[0]
    numbers = [re.findall(r"\d+", line.text) for line in run]
    is_small = all(map(_is_numbers, run)) and max(map(len, numbers)) < min(4, widest - 1)
    is_parted = all(line.parted_by or " " in line.text.strip() for line in run)
    if is_small and is_parted and any(len(n) > 1 for line in numbers for n in line):
        return longest < widest
    if is_small and not first.parted_by and len(run) < 4 and longest < widest / 3:
        return True
    is_spaced = bool(first.parted_by) and len(first.cells) > 2
    is_row = all(len(text) == 1 and (is_spaced or named_piece(text)) for text in first.texts)
    return len(run) == 1 and longest < widest - 1 and not is_row
