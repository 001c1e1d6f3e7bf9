import contextlib
import itertools
import os
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path

import platformdirs
import pytest
from click.testing import CliRunner
from hypothesis import settings
from PIL import ImageGrab

from hexpop.engine.draw.draw_list import Frame
from hexpop.engine.errors import HexpopError
from hexpop.engine.project.provenance import folder_id
from hexpop.engine.runner import photograph
from hexpop.tools.cli import main
from hexpop.tools.export.web import suppliers
from hexpop.tools.export.web.runtime import get_runtime

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
os.environ["HEXPOP_DEBUG_GL"] = "1"

HEXPOP = [sys.executable, "-c", "from hexpop.tools.cli import main; main(prog_name='hexpop')"]


@pytest.fixture(scope="session")
def opengl():
    """For a test that draws a picture. Gives `photograph`."""
    try:
        photograph(Frame(16, 16))
    except HexpopError as error:
        pytest.skip(str(error))
    return photograph


@pytest.fixture(scope="session", autouse=True)
def web_cache():
    """Tests keep a cache of their own between runs, and fill it only through npm and pip."""
    folder = os.environ.get("HEXPOP_CACHE") or platformdirs.user_cache_dir("hexpop-tests", False)
    download = suppliers._download

    def download_locally(address):
        if not address.startswith("http://127.0.0.1:"):
            raise suppliers.SupplyError("tests do not ask it")
        return download(address)

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HEXPOP_CACHE", folder)
        patch.setattr(suppliers, "_download", download_locally)
        yield


@pytest.fixture(scope="session")
def web_runtime(web_cache):
    """The real Pyodide and wheels. An export that follows finds them in the cache."""
    try:
        return get_runtime(None, print)
    except HexpopError as error:
        pytest.skip(f"a web page needs npm and pip, once: {error}")


@pytest.fixture
def symlinks(tmp_path_factory):
    """For a test that makes symbolic links. Windows may refuse to, and Wine only pretends."""
    link = tmp_path_factory.mktemp("links") / "link"
    with contextlib.suppress(OSError):
        link.symlink_to("target")
    if not link.is_symlink():
        pytest.skip("symbolic links cannot be made here")


@pytest.fixture
def birth_times(tmp_path_factory):
    """For a test in which an author adds a file to a trusted folder."""
    before = folder_id(folder := tmp_path_factory.mktemp("born"))
    time.sleep(0.02)  # A file system's clock is coarse.
    (folder / "file").touch()
    if folder_id(folder) != before:
        pytest.skip("Wine gives a folder's last change as the time that it was made")


@pytest.fixture
def counted_time(monkeypatch):
    """Each look that a search takes at the clock costs a millisecond, on any machine."""
    ticks = itertools.count()
    for clock in ("hexpop.tools.solver.search.deadline.monotonic", "time.process_time"):
        monkeypatch.setattr(clock, lambda: next(ticks) / 1000)


@pytest.fixture
def hexpop(tmp_path, monkeypatch):
    """Runs the command here, in `tmp_path`. A string is split as a shell would; a path is not.

    Each keyword is first written as a .yaml file.
    """
    monkeypatch.chdir(tmp_path)

    def run(*args, **files):
        for name, text in files.items():
            Path(name).parent.mkdir(exist_ok=True)
            Path(f"{name}.yaml").write_text(text, encoding="utf-8")
        parts = (shlex.split(arg) if isinstance(arg, str) else [str(arg)] for arg in args)
        return CliRunner().invoke(main, list(itertools.chain(*parts)), catch_exceptions=False)

    return run


@pytest.fixture
def hexpop_command():
    """For a test that starts the process itself."""
    return HEXPOP


@pytest.fixture
def hexpop_process():
    """Runs the command in a process of its own, with no display unless one is given."""

    def run(*args, **env):
        bare = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
        command = [*HEXPOP, *map(str, args)]
        return subprocess.run(command, env=bare | env, capture_output=True, text=True, timeout=120)

    return run


class Desktop:
    """A real window on a private X server. Points are pixels from the window's top left."""

    def __init__(self, display):
        self.env = os.environ | {"DISPLAY": display}
        self.process = None

    def start(self, *args):
        """Runs `hexpop ARGS`, and returns once it has drawn a frame and has the keyboard."""
        self.launch([*HEXPOP, *map(str, args)], "hexpop", self.env)

    def launch(self, command, title, env):
        """Like `start`, for any program whose window has `title` in its own."""
        self.process = subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True)
        self.window = self.wait_for(lambda: self.xdotool("search", "--name", title)).split()[0]
        self.wait_for(lambda: self.screenshot().getcolors(100) is None)
        self.xdotool("windowfocus", "--sync", self.window)

    def xdotool(self, *args):
        command = ["xdotool", *map(str, args)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout.strip()

    def key(self, *keys):
        self.xdotool("key", "--delay", 40, *keys)

    def move(self, x, y):
        self.xdotool("mousemove", "--window", self.window, round(x), round(y))

    def click(self, x, y, button=1):
        self.move(x, y)
        self.xdotool("click", button)

    def title(self):
        return self.xdotool("getwindowname", self.window)

    def screenshot(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        place = {name: int(value) for name, value in (line.split("=") for line in lines)}
        x, y = place["X"], place["Y"]
        box = (x, y, x + place["WIDTH"], y + place["HEIGHT"])
        return ImageGrab.grab(box, xdisplay=self.env["DISPLAY"]).convert("RGB")

    def wait_for(self, condition):
        """Returns the condition's first true value. The limit is only there to end a failure."""
        deadline = time.monotonic() + 60
        while not (value := condition()):
            assert self.process.poll() is None, self.process.stderr.read()
            assert time.monotonic() < deadline, "this never happened"
            time.sleep(0.05)
        return value

    def press_until_closed(self, key):
        for _ in range(30):
            self.key(key)
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.process.wait(timeout=2)
                return

    def finish(self):
        """Waits for the program to end. Returns its exit status and what it wrote to stderr."""
        _, errors = self.process.communicate(timeout=60)
        return self.process.returncode, errors


@pytest.fixture
def desktop(data_folder, opengl):
    if sys.platform != "linux":
        pytest.skip("a real window is driven through X11")
    if missing := [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]:
        pytest.skip(f"a real window needs {' and '.join(missing)}: apt install xvfb xdotool")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        desktop = Desktop(f":{int(server.stdout.readline())}")
        try:
            yield desktop
        finally:
            if desktop.process:
                with desktop.process:
                    desktop.process.kill()
            server.terminate()
