import pytest


@pytest.fixture
def level(tmp_path):
    """Writes a versus level with these keys, and gives its path."""

    def write(text, name="duel.yaml"):
        (tmp_path / name).write_text(f"extends: versus\n{text}", encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def short(level):
    """A level whose rounds are soon over, and in which much is sent."""
    return level("rules: {rows: 5, hurry: 3}\nboard: |\n  R R G G B B\n   Y Y P P R\n")
