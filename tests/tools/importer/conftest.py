import pytest

from hexpop.engine import SceneError
from hexpop.tools import import_levels


@pytest.fixture
def run(tmp_path):
    def run(content, name="set.txt", **options):
        source = tmp_path / name
        source.write_bytes(content.encode() if isinstance(content, str) else content)
        return import_levels(source, tmp_path / "out", **options)

    return run


@pytest.fixture
def read(run):
    """The boards as `RRG/RG + GGB/GB`, with `^` before a shifted top row, and the notes."""

    def picture(path):
        head, board = path.read_text(encoding="utf-8").split("board: |")
        rows = "/".join(row.replace(" ", "") for row in board.splitlines()[1:])
        return "^" * ("first_row_shifted: true" in head) + rows

    def read(content, name="set.txt", **options):
        imported = run(content, name, overwrite=True, **options)
        return " + ".join(map(picture, imported.paths)), "\n".join(imported.notes)

    return read


@pytest.fixture
def refusal(run):
    """The one fault of a file."""

    def refusal(content, name="set.txt", **options):
        with pytest.raises(SceneError) as caught:
            run(content, name, **options)
        (problem,) = caught.value.problems
        return problem

    return refusal
