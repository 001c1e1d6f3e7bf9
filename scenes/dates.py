"""A date as the player's language writes it."""

from datetime import date

from ..engine.language.translation import mark, tr

_MONTHS = (
    mark("Jan"),
    mark("Feb"),
    mark("Mar"),
    mark("Apr"),
    mark("May"),
    mark("Jun"),
    mark("Jul"),
    mark("Aug"),
    mark("Sep"),
    mark("Oct"),
    mark("Nov"),
    mark("Dec"),
)


def date_text(day: date) -> str:
    month = tr(_MONTHS[day.month - 1])
    # Translators: a date, as in 28 Dec 2030. {month} is Jan to Dec, as translated.
    return tr("{day} {month} {year}", day=day.day, month=month, year=str(day.year))
