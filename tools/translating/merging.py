"""Brings a PO file up to date with the texts that there are now, and loses no translation."""

import re
from collections.abc import Iterable
from pathlib import Path

import polib
from babel import Locale, UnknownLocaleError
from babel.messages.plurals import get_plural

from ...engine.errors import HexpopError
from ...engine.language.catalog import PluralForms
from ...engine.language.codes import CODE, NO_CODE
from ...engine.project.po_files import ENGLISH_NAME_HEADER, NAME_HEADER, plural_forms, read_po
from ...engine.scene.read.problems import Report, Source, quote
from .extraction import SourceText

# A line is then never broken, so a text can be searched for.
_NO_WRAPPING = 0
_SAMPLES = [*range(1, 120), 0, 1_000_000]


def open_po(path: Path, code: str) -> polib.POFile:
    """The file's entries, or with no file a new header. Raises HexpopError."""
    source, report = Source(str(path), path), Report()
    po = read_po(source, report) if path.exists() else polib.POFile()
    plural_forms(po, source, report)
    if "Plural-Forms" not in po.metadata:
        po.metadata = _header_for(code) | po.metadata
    po.metadata["Content-Type"], po.wrapwidth = "text/plain; charset=UTF-8", _NO_WRAPPING
    return po


def _header_for(code: str) -> dict[str, str]:
    if not CODE.fullmatch(code):
        raise HexpopError(f"{quote(code)} is {NO_CODE}")
    try:
        locale = Locale.parse(code.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        raise HexpopError(f"{quote(code)} is {NO_CODE}") from None
    name = locale.get_display_name() or code
    return {
        "Language": str(locale),
        "MIME-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": get_plural(locale).plural_forms,
        NAME_HEADER: name[0].upper() + name[1:],
        ENGLISH_NAME_HEADER: locale.english_name or code,
    }


def merge(po: polib.POFile, texts: Iterable[SourceText], folder: Path) -> None:
    """A translation whose text is gone stays at the end, as a comment, in case it comes back."""
    old: dict[str, polib.POEntry] = {}
    for entry in sorted(po, key=lambda entry: (entry.obsolete, not _has_words(entry))):
        old.setdefault(entry.msgid, entry)
    wanted: dict[str, list[SourceText]] = {}
    for text in texts:
        wanted.setdefault(text.text, []).append(text)
    examples = _examples_of_forms(po)
    entries = []
    for msgid, uses in wanted.items():
        entries.append(entry := old.get(msgid) or polib.POEntry(msgid=msgid))
        _set_plural(entry, max(use.plural for use in uses), len(examples))
        files = dict.fromkeys(_spelt(use.file, folder) for use in uses)
        entry.occurrences, entry.obsolete = [(file, "") for file in files], False
        notes = [max(use.note for use in uses), "; ".join(examples) * bool(entry.msgid_plural)]
        entry.comment = "\n".join(filter(None, notes))
    kept = {*map(id, entries)}
    # Even with no `msgstr`, since its translation may have been typed over its `msgid`.
    gone = [entry for entry in po if id(entry) not in kept]
    for entry in gone:
        entry.obsolete = True
    po[:] = [*entries, *gone]


def note_of(entry: polib.POEntry) -> str:
    """Its comment, less the examples of plural forms, which hold only for its own language."""
    comment: str = entry.comment
    return comment.rpartition("\n")[0] if entry.msgid_plural else comment


def _examples_of_forms(po: polib.POFile) -> list[str]:
    """For each plural form, some numbers that take it."""
    forms = PluralForms.parse(po.metadata["Plural-Forms"])
    numbers = ([str(n) for n in _SAMPLES if forms.of(n) == form][:3] for form in range(forms.total))
    return [f"[{form}] is for {', '.join(some)}" for form, some in enumerate(numbers)]


def _has_words(entry: polib.POEntry) -> bool:
    return any([entry.msgstr, entry.tcomment, *entry.msgstr_plural.values()])


def _set_plural(entry: polib.POEntry, plural: str, count: int) -> None:
    """A text that has gained or lost its plural keeps its words, marked as needing a look."""
    if bool(plural) != bool(entry.msgid_plural):
        words = entry.msgstr or entry.msgstr_plural.get(0, "")
        entry.msgstr = "" if plural else words
        entry.msgstr_plural = dict.fromkeys(range(count if plural else 0), words)
        entry.flags = ["fuzzy"] if words else []
    entry.msgid_plural = plural


def _spelt(file: Path, folder: Path) -> str:
    """The folder of a file that lies outside could tell where its author keeps things."""
    inside = file.relative_to(folder).as_posix() if file.is_relative_to(folder) else file.name
    return re.sub(r"\s", "_", inside)
