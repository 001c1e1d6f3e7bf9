"""Keeps the tests in tests/ and examples/ apart from each other, and tells which are slow."""

import contextlib
import gc
import os
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from hexpop.engine.ecs.registry import PROGRAM, PROJECT_PREFIX, REGISTRY
from hexpop.engine.language.system import SYSTEM
from hexpop.engine.language.translation import use_catalogs
from hexpop.engine.project.plugins import LOADED
from hexpop.engine.project.project import Theme
from hexpop.engine.project.trust import TRUSTED_FOR_NOW
from hexpop.scenes.level.theming import themed

# For the systems that their scenes list.
from hexpop.scenes.menus import file_chooser, library, progress, scores  # noqa: F401

ROOT = Path(__file__).resolve().parent
TEST_FOLDERS = (ROOT / "examples", ROOT / "tests")
# A test that uses one of these drives a browser or a real window, or needs Pyodide.
SLOW_FIXTURES = {"browser", "desktop", "web_runtime"}
# People copy the examples to where pytest does not know the mark.
SLOW_EXAMPLES = {"test_a_whole_battle_by_clicks"}


@dataclass
class Plugins:
    """What the process holds of users' code: its definitions, plugins and modules."""

    definitions: dict = field(default_factory=dict)
    loaded: list = field(default_factory=list)
    modules: dict = field(default_factory=dict)


DEFINED_AT_IMPORT = pytest.StashKey[Plugins]()


@contextlib.contextmanager
def plugins_set_aside(*folders):
    """Takes out of the process what the block defines, loads, or imports from these folders.

    Gives `Plugins`, which holds all that once the block has ended.
    """
    definitions, loaded, modules = REGISTRY.of(PROGRAM), list(LOADED), set(sys.modules)
    aside = Plugins()
    try:
        yield aside
    finally:
        aside.definitions, aside.loaded = REGISTRY.of(PROGRAM), LOADED[len(loaded) :]
        for name in sys.modules.keys() - modules:
            if is_users_module(name, folders):
                aside.modules[name] = sys.modules.pop(name)
        if aside.definitions != definitions:
            REGISTRY.replace(PROGRAM, definitions)
        LOADED[:] = loaded


def is_users_module(name, folders):
    if name.startswith(("examples.", "tests.")):  # As pytest names the test modules.
        return False
    file = getattr(sys.modules[name], "__dict__", {}).get("__file__")
    return bool(file) and any(map(Path(file).resolve().is_relative_to, folders))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    """pytest imports every test module before it runs any test."""
    if not isinstance(collector, pytest.Module):
        return (yield)
    with plugins_set_aside(*TEST_FOLDERS) as collector.stash[DEFINED_AT_IMPORT]:
        return (yield)


@pytest.fixture(scope="module", autouse=True)
def modules_own_plugins(request, tmp_path_factory):
    """What a test module defines as it is imported is there for its tests, and for no others."""
    own = request.node.stash[DEFINED_AT_IMPORT]
    with plugins_set_aside(*TEST_FOLDERS, tmp_path_factory.getbasetemp()):
        REGISTRY.replace(PROGRAM, REGISTRY.of(PROGRAM) | own.definitions)
        LOADED.extend(own.loaded)
        sys.modules.update(own.modules)
        yield


@pytest.fixture(autouse=True)
def own_plugins(tmp_path_factory):
    """What a test defines, or loads with --plugin, is gone for the next."""
    with plugins_set_aside(*TEST_FOLDERS, tmp_path_factory.getbasetemp()):
        yield


@pytest.fixture(autouse=True)
def own_projects(monkeypatch):
    """A project that a test opens is new to the next: not trusted, run, or lending its theme."""
    monkeypatch.setattr("hexpop.engine.project.plugin_sets._loaded", set())
    monkeypatch.setattr("hexpop.engine.project.project_names._opened", {})
    with themed(Theme()):
        yield
    use_catalogs(())
    TRUSTED_FOR_NOW.clear()
    for name in [name for name in sys.modules if name.startswith(PROJECT_PREFIX)]:
        del sys.modules[name]
        if REGISTRY.of(name):
            REGISTRY.replace(name, {})


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Whatever the machine's language is, and whatever an earlier test's window has said of it."""
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr(SYSTEM, "preferred", [])
    monkeypatch.setattr(SYSTEM, "can_draw", lambda letters: True)


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """No test sees or touches a real player's saves."""
    # `mktemp` would list every earlier test's folder to find a free number.
    folder = Path(tempfile.mkdtemp(prefix="data", dir=tmp_path_factory.getbasetemp()))
    monkeypatch.setenv("HEXPOP_DATA", str(folder))
    return folder


def pytest_xdist_auto_num_workers(config):
    """Files that are named run in this process, since workers take seconds to start."""
    if all(Path(name.partition("::")[0]).is_file() for name in config.args):
        return 0
    return None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames) or item.originalname in SLOW_EXAMPLES:
            item.add_marker("slow")


def pytest_collection_finish():
    gc.freeze()  # Or each full collection goes through the thousands of tests again.


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI skips nothing: {report.longrepr}"
    return report
