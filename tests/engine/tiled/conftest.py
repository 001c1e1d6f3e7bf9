import shutil
from pathlib import Path

import pytest


@pytest.fixture
def maps(tmp_path):
    """A copy of one small map as Tiled 1.8 exports it in each form, and of tmxrasterizer's
    pictures of its tile layers in each stagger."""
    return Path(shutil.copytree(Path(__file__).with_name("maps"), tmp_path / "maps"))


@pytest.fixture
def edit(maps):
    """Replaces pairs of texts in one of the files, and returns its path."""

    def change(name, *texts):
        text = (maps / name).read_text(encoding="utf-8")
        for old, new in zip(texts[::2], texts[1::2], strict=True):
            assert old in text
            text = text.replace(old, new, 1)
        (maps / name).write_text(text, encoding="utf-8")
        return maps / name

    return change
