"""Reads a PO file, and finds the translations in it that would go wrong."""

import re
from pathlib import Path

import polib

from ..assets.files import AssetError, read_asset
from ..expressions.values import LONGEST_TEXT
from ..language.catalog import PLACEHOLDER, Catalog, PluralForms
from ..scene.read.problems import Place, Report, Source, quote
from ..scene.read.text import decode

NAME_HEADER, ENGLISH_NAME_HEADER = "X-Name", "X-English-Name"

# polib would take a text's first and last characters for its quotes, whatever they are.
_VALID_LINE = re.compile(r'(#.*|(msg[a-z_]+(\[\d\])?\s+)?"([^"\\]|\\.)*")?')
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
            report.error(Place(source, entry.linenum or 1), f"{quote(entry.msgid)} {fault}")
    names = (po.metadata.get(key, "")[:_LONGEST_NAME] for key in (NAME_HEADER, ENGLISH_NAME_HEADER))
    return Catalog(forms, plural, *names)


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
