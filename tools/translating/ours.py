"""hexpop's own texts. `python -m hexpop.tools.translating.ours [CODE]` updates its PO files."""

import json
import re
import sys
from pathlib import Path

from ...engine.language.codes import OUR_TRANSLATIONS
from ...engine.project.po_files import read_po
from ...engine.project.project import load_project
from ...engine.saves.files import write_atomically
from ...engine.scene.read.problems import Report, Source
from ...levels import DAILY_TABLE, PACKS
from .extraction import SourceText, texts_of_code, texts_of_project, texts_of_scenes
from .merging import merge, note_of, open_po

ROOT = Path(__file__).resolve().parents[2]
# The editor shows their advice.
_REPORT_FLAGS = ROOT / "tools" / "report" / "flags.py"


def our_texts() -> list[SourceText]:
    """Those of the game, of its levels, and of the editor. The inspector has none."""
    # For the systems that their scenes list.
    from ...scenes.menus import file_chooser, library, progress, scores  # noqa: F401
    from ..editor.screen import editor  # noqa: F401

    game = [ROOT / "engine", ROOT / "systems", ROOT / "scenes"]
    levels = [text for pack in PACKS for text in texts_of_project(load_project(pack))]
    editor_texts = [*_texts_in([ROOT / "tools" / "editor"]), *texts_of_code([_REPORT_FLAGS])]
    return [*_texts_in(game), *levels, *_daily_names(), *editor_texts]


def _daily_names() -> list[SourceText]:
    scenes = (day["scene"] for day in json.loads(DAILY_TABLE.read_bytes()))
    names = (name for scene in scenes for name in re.findall("^name: (.+)", scene, re.MULTILINE))
    return [SourceText(name, "", DAILY_TABLE.resolve()) for name in sorted(names)]


def _texts_in(folders: list[Path]) -> list[SourceText]:
    files = sorted(file for folder in folders for file in folder.rglob("*"))
    scenes = (file for file in files if file.suffix == ".yaml" and "inspector" not in file.name)
    return [*texts_of_scenes(scenes), *texts_of_code(f for f in files if f.suffix == ".py")]


def texts_of_menus() -> list[SourceText]:
    """Those that a player of someone's project can meet, for a language that hexpop lacks."""
    path = next(iter(OUR_TRANSLATIONS.values()))
    return [
        SourceText(entry.msgid, entry.msgid_plural, Path("hexpop"), note_of(entry))
        for entry in read_po(Source(str(path), path), Report())
        if not all(file.startswith(("levels/", "tools/")) for file, _ in entry.occurrences)
    ]


if __name__ == "__main__":
    texts = our_texts()
    for code in sys.argv[1:] or OUR_TRANSLATIONS:
        path = OUR_TRANSLATIONS[code]
        merge(po := open_po(path, code), texts, ROOT)
        po[:] = [entry for entry in po if not entry.obsolete]
        write_atomically(path, str(po))
        print(f"{path.name}: {len(po) - len(po.translated_entries())} of {len(po)} to translate")
