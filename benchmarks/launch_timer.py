"""Times a command up to its first frame, beside a bare pyglet window. The benchmarks share it."""

import os
import subprocess
import sys
import time
from typing import NamedTuple

# Once the first frame is on the screen: the main thread's CPU time, and on Linux the bytes in use.
_REPORT = """
import os, sys, time
def report():
    cpu, size = time.thread_time(), 0
    if sys.platform == 'linux':
        size = int(open('/proc/self/statm').read().split()[1]) * os.sysconf('SC_PAGE_SIZE')
    print(cpu, size, flush=True)
    os._exit(0)
"""
_BARE = """
import pyglet
window = pyglet.window.Window(1024, 768)
window.dispatch_events(); window.clear(); window.flip()
report()
"""
_OURS = """
import gc
gc.freeze = report  # The window calls this straight after its first flip.
from hexpop.tools.cli import main
main(sys.argv[1:])
"""


class Launch(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def compare_launches(arguments: list[str], folder: str, count: int) -> tuple[Launch, Launch]:
    """The best figures of a bare window and of `hexpop ARGUMENTS`, which take turns.

    An installed program has its bytecode, so the first launch of each writes that in `folder`.
    """
    env = os.environ | {"PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}

    def launch(script: str) -> Launch:
        command, start = [sys.executable, "-c", _REPORT + script, *arguments], time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=env) as process:
            assert process.stdout is not None
            cpu, size = map(float, process.stdout.readline().split())
            return Launch(time.perf_counter() - start, cpu, size / 1e6)

    turns = [(launch(_BARE), launch(_OURS)) for _ in range(count)]
    bare, ours = zip(*turns, strict=True)
    return _best(bare), _best(ours)


def _best(launches: tuple[Launch, ...]) -> Launch:
    return Launch(*(min(figures) for figures in zip(*launches, strict=True)))
