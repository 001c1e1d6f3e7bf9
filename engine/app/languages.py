"""Chooses the language that a game is shown in, among those that it has."""

import contextlib
import functools
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from ..assets.files import Version, start_generation, version
from ..language.catalog import Catalog
from ..language.codes import ENGLISH, OUR_TRANSLATIONS, nearest
from ..language.system import SYSTEM
from ..language.translation import use_catalogs
from ..scene.read.problems import Report, SceneError

# Any font has the letters below these.
_RARE_LETTER = re.compile(r"[^\W\d\x00-\u024f]")
_LETTERS_TRIED = 24


class Language(NamedTuple):
    code: str
    name: str
    english_name: str
    has_font: bool
    catalogs: tuple[Catalog, ...]


class LanguageChooser:
    """It has only English until it is offered more. `tell` is given words for the player."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._told: set[str] = set()
        self._own: Mapping[str, Path] = {}
        self._has_ours = False
        self.in_use = self.language(ENGLISH)

    @property
    def codes(self) -> list[str]:
        ours = OUR_TRANSLATIONS if self._has_ours else ()
        others = [code for code in ours if not nearest(code, self._own)]
        return list(dict.fromkeys([ENGLISH, *sorted([*self._own, *others])]))

    def offer(self, own: Mapping[str, Path], *, with_ours: bool) -> None:
        """`own` has a project's PO files by their codes. Without ours, it has no other language.

        A game of one's own would otherwise be half in English.
        """
        self._own, self._has_ours = own, with_ours

    def language(self, code: str) -> Language:
        """A project's translations lie over ours."""
        ours = nearest(code, OUR_TRANSLATIONS)
        files = self._own.get(code), OUR_TRANSLATIONS.get(ours or "")
        catalogs = tuple(self._catalog(file) for file in files if file)
        plain = "English" if code == ENGLISH else code
        name = next((catalog.name for catalog in catalogs if catalog.name), plain)
        in_english = next((each.english_name for each in catalogs if each.english_name), plain)
        letters = "".join(map(_rare_letters, catalogs))
        return Language(code, name, in_english, not letters or SYSTEM.can_draw(letters), catalogs)

    def choose(self, setting: str) -> bool:
        """Use the player's choice, or else the system's. Returns whether any text has changed."""
        codes = self.codes
        wanted = (nearest(locale, codes) for locale in (setting, *SYSTEM.preferred))
        for language in map(self.language, [*filter(None, wanted), ENGLISH]):
            if language.has_font:
                break
            advice = "Install one, such as Noto Sans, and start the game again."
            self._tell_once(f"There is no font for {language.english_name} here. {advice}")
        self.in_use = language
        if changed := use_catalogs(language.catalogs):
            start_generation()
        return changed

    @contextlib.contextmanager
    def ours_alone(self) -> Iterator[None]:
        """Leave a project's translations out, for words that it must not change."""
        code = nearest(self.in_use.code, OUR_TRANSLATIONS)
        use_catalogs([self._catalog(OUR_TRANSLATIONS[code])] if code else [])
        try:
            yield
        finally:
            use_catalogs(self.in_use.catalogs)

    def _catalog(self, file: Path) -> Catalog:
        catalog, fault = _read(file, version(str(file)))
        if fault:
            self._tell_once(fault)
        return catalog

    def _tell_once(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            self._tell(text)


@functools.lru_cache(maxsize=32)
def _read(file: Path, _: Version) -> tuple[Catalog, str]:
    """A file's usable translations, and its first fault."""
    from ..project.po_files import load_catalog  # English needs none.

    report = Report()
    try:
        catalog = load_catalog(file, report)
    except SceneError:
        catalog = Catalog()
    faults = (f"{file.name}:{fault.line}: {fault.message}" for fault in report.problems)
    return catalog, next(faults, "")


@functools.lru_cache(maxsize=32)
def _rare_letters(catalog: Catalog) -> str:
    """The commonest, so that one odd sign in a translation does not count against a font."""
    texts = (text for forms in catalog.forms.values() for text in forms)
    counts = Counter(_RARE_LETTER.findall("".join([catalog.name, *texts])))
    return "".join(letter for letter, _ in counts.most_common(_LETTERS_TRIED))
