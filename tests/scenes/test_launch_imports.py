import importlib.util
import subprocess
import sys

NOT_FOR_A_FIRST_FRAME = [
    "engine.copying.pickling",
    "scenes.inspector",
    "scenes.screens.lesson",
    "scenes.screens.travel",
    "scenes.session.inspector",
    "scenes.sharing",
    "scenes.versus",
    "systems.landings",
    "tools.jobs",
    "tools.solver.hint",
    "tools.solver.solving",
]


def test_the_play_command_imports_no_more_than_a_level_needs():
    script = "import sys, hexpop.tools.cli.playing; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").split()
    assert "hexpop.scenes.screens.play" in loaded
    assert all(importlib.util.find_spec(f"hexpop.{name}") for name in NOT_FOR_A_FIRST_FRAME)
    assert [name for name in NOT_FOR_A_FIRST_FRAME if f"hexpop.{name}" in loaded] == []
