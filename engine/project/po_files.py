"""Reads a PO file, and finds the translations in it that would go wrong."""

import re
from pathlib import Path

import polib

from ..assets.files import AssetError, read_asset
from ..expressions.values import LONGEST_TEXT
from ..language.catalog import PLACEHOLDER, Catalog, PluralForms
from ..language.codes import OUR_TRANSLATIONS
from ..scene.read.problems import Place, Report, Source, quote
from ..scene.read.text import decode

NAME_HEADER, ENGLISH_NAME_HEADER = "X-Name", "X-English-Name"

# polib would take a text's first and last characters for its quotes, whatever they are.
_VALID_LINE = re.compile(r'(#.*|(msg[a-z_]+(\[\d\])?\s+)?"([^"\\]|\\.)*")?')
# polib would leave the backslash of any other escape in the text.
_ODD_ESCAPE = re.compile(r'(?!\s*#)(?:[^\\]|\\[\\"ntrvbf])*+\\')
_LONGEST_NAME = 40


def read_po(source: Source, report: Report) -> polib.POFile:
    """Raises SceneError if it is no PO file."""
    try:
        text = decode(read_asset(str(source.path)), source, report, verbatim=True)
    except AssetError as error:
        report.fatal(Place(source), f"cannot read it: {error}")
    if text is None:
        raise report.failure()
    # polib would end a line at these.
    text = re.sub("[\x85\u2028\u2029]", " ", text)
    for number, line in enumerate(text.split("\n"), 1):
        if not _VALID_LINE.fullmatch(line.strip()):
            advice = 'write msgstr "the text", with \\" for a quote inside it'
            report.fatal(Place(source, number), f"this is not a line of a PO file; {advice}")
        if odd := _ODD_ESCAPE.match(line):
            advice = r"delete this \, or write \\ to show one"
            report.fatal(Place(source, number, odd.end()), advice)
    try:
        # With a line's end, it is never taken for a file's name.
        return polib.pofile(text + "\n", encoding="utf-8")
    except OSError as error:
        number = int(found[1]) if (found := re.search(r"line (\d+)", str(error))) else 1
        report.fatal(Place(source, number), "each msgid is followed by one msgstr, and this is not")


def load_catalog(path: Path, report: Report) -> Catalog:
    """Raises SceneError if it is no PO file. A translation with a fault is told, and left out."""
    po = read_po(source := Source(str(path), path), report)
    plural = plural_forms(po, source, report)
    forms: dict[str, tuple[str, ...]] = {}
    for entry in po:
        texts = tuple(text for _, text in sorted(entry.msgstr_plural.items())) or (entry.msgstr,)
        if entry.obsolete or entry.fuzzy or not any(texts):
            continue
        fault = _fault_of(entry, texts, plural.total)
        if fault is None and forms.setdefault(entry.msgid, texts) != texts:
            fault = "is translated twice; keep one"
        if fault:
            report.error(_place_of_msgstr(entry, source), f"{quote(entry.msgid)} {fault}")
    name = po.metadata.get(NAME_HEADER, "")[:_LONGEST_NAME]
    english_name = po.metadata.get(ENGLISH_NAME_HEADER, "")[:_LONGEST_NAME]
    ours = po if path in OUR_TRANSLATIONS.values() else ()
    in_menus = frozenset(entry.msgid for entry in ours if not _is_in_our_levels(entry))
    return Catalog(forms, plural, name, english_name, in_menus)


def _is_in_our_levels(entry: polib.POEntry) -> bool:
    return any(file.startswith(("levels/", "scenes/builtin/")) for file, _ in entry.occurrences)


def _place_of_msgstr(entry: polib.POEntry, source: Source) -> Place:
    """polib gives only the line of an entry's first comment."""
    first = entry.linenum or 1
    lines = enumerate(source.lines[first - 1 :], first)
    return Place(source, next((n for n, line in lines if line.strip().startswith("msgstr")), first))


def plural_forms(po: polib.POFile, source: Source, report: Report) -> PluralForms:
    """Raises SceneError if its header for them cannot be read."""
    header = po.metadata.get("Plural-Forms")
    try:
        return PluralForms() if header is None else PluralForms.parse(header)
    except ValueError:
        number = next((n for n, line in enumerate(source.lines, 1) if "Plural-Forms" in line), 1)
        report.fatal(Place(source, number), "write Plural-Forms as in nplurals=2; plural=(n != 1);")


def _fault_of(entry: polib.POEntry, texts: tuple[str, ...], count: int) -> str | None:
    known = {*PLACEHOLDER.findall(entry.msgid + entry.msgid_plural)}
    # A plural's form may spell its number out, or add it.
    optional = {"n"} if entry.msgid_plural else set()
    if (entry.msgid_plural or entry.msgstr_plural) and (len(texts) != count or not all(texts)):
        return f"needs each of the {count} forms that Plural-Forms gives the language"
    for text in texts:
        used = {*PLACEHOLDER.findall(text)}
        if strange := used - known - optional:
            return f"has no {{{min(strange)}}} to fill in; leave the names in braces as they are"
        if lost := known - used - optional:
            return f"has {{{min(lost)}}}, which its translation lacks"
        if len(text) > LONGEST_TEXT:
            return f"has a translation of over {LONGEST_TEXT:,} characters"
    return None
