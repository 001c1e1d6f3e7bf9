"""Translates what the rules say. They keep it in English, which is how commands report it."""

import re

from ...engine.language.translation import mark, tr, tr_content, tr_n

# What `kind_of` and the editor call the colours and the built-in pieces.
_KINDS = {
    *(mark("red"), mark("green"), mark("blue"), mark("yellow")),
    *(mark("purple"), mark("orange"), mark("cyan"), mark("white")),
    *(mark("anchor"), mark("bomb"), mark("drill"), mark("portal")),
    *(mark("rainbow"), mark("star"), mark("stone"), mark("blank")),
    *(mark("chameleon"), mark("ice"), mark("key")),
}
_NUMBER = re.compile(r"[1-9]\d{0,2}(,\d{3}){1,5}|[1-9]\d{0,17}")


def kind_text(kind: str) -> str:
    return tr(kind) if kind in _KINDS else kind


def rule_text(english: str) -> str:
    """The reason for a win, a loss or some points, or an announcement."""
    # An author's own words may look like ours. A text that wants `{n}` is one of ours.
    if (whole := tr(english)) != english and "{n}" not in whole:
        return whole
    if freed := re.fullmatch("You freed the (.+)", english):
        return tr("You freed the {group}", group=tr_content(freed[1]))
    number = _NUMBER.search(english)
    n = int(number[0].replace(",", "")) if number else 1
    match _NUMBER.sub("#", english):
        case "You reached # points" if number:
            return tr_n("You reached {n} point", "You reached {n} points", n)
        case "Faster! A row every shot" | "Faster! A row every # shots":
            return tr_n("Faster! A row every shot", "Faster! A row every {n} shots", n)
        case "Stage #" if number:
            return tr("Stage {stage}", stage=n)
        case "Streak ×#" if number:
            return tr("Streak ×{length}", length=n)
    return english
