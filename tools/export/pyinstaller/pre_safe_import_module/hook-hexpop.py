"""Shows PyInstaller where hexpop is, since it cannot follow an editable install's import hook."""

from typing import Any

from hexpop.tools.export.pyinstaller import ROOT


def pre_safe_import_module(api: Any) -> None:
    api.add_runtime_package("hexpop")
    api.module_graph.find_node("hexpop").packagepath = [str(ROOT)]
