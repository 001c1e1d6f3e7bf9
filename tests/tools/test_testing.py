import subprocess
import sys

import pytest

from hexpop.engine import SceneError


def test_a_failure_shows_both_boards_and_marks_the_rows(sandbox):
    with pytest.raises(AssertionError) as failure:
        sandbox("R G B\n R K", legend={"K": "key"}).expect("R G B\n R Y\nR . .")
    assert str(failure.value).splitlines() == [
        "the boards differ",
        "expected    actual",
        "R G B       R G B",
        " R Y         R K        <- row 1",
        "R . .       . . .       <- row 2",
    ]


def test_pictures_may_be_indented_and_spelt_in_any_way(sandbox):
    box = sandbox("""
        R . B
         . .
        . G .
    """)
    box.expect("red . b\n..\n.G")
    assert box.world.systems == []


def test_a_faulty_picture_is_a_scene_error(sandbox):
    with pytest.raises(SceneError, match="unknown cell 'Q'"):
        sandbox("R Q")


def test_the_pytest_plugin_imports_no_engine():
    code = "import sys, hexpop.tools.testing; sys.exit('hexpop.engine.world' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
