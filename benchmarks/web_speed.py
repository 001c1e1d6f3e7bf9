"""The exported campaign in Chromium: its size, its start beside bare Pyodide's, and its frames.

Needs Chromium on the path, and Playwright: python benchmarks/web_speed.py
"""

import gzip
import random
import shutil
import statistics
import tempfile
import threading
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from hexpop.tools.export.web.exporting import export_web
from hexpop.tools.export.web.runtime import get_runtime
from hexpop.tools.export.web.serve import SiteServer

STARTS = 5
BARE_PAGE = """<!doctype html><body><script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
document.body.dataset.state = "ready";
</script>"""
# Notes when the page is ready, and how long each frame's callback takes.
STOPWATCH = """
new MutationObserver(() => globalThis.readyAt ??= performance.now())
    .observe(document, { subtree: true, attributeFilter: ["data-state"] });
globalThis.costs = [];
const request = requestAnimationFrame;
globalThis.requestAnimationFrame = (draw) => request((now) => {
    const start = performance.now();
    draw(now);
    costs.push(performance.now() - start);
});
"""
OPEN = """
from hexpop.engine.scene.read.finder import find_scene
from hexpop.scenes.screens.opening import open_level
app.pop_to(app.screens[0])
open_level(app, find_scene({!r}), ())
"""


def report_size(site: Path) -> None:
    contents = [file.read_bytes() for file in site.rglob("*") if file.is_file()]
    gzipped = sum(len(gzip.compress(content, 6)) for content in contents)
    print(f"size     {sum(map(len, contents)) / 1e6:.1f} MB, {gzipped / 1e6:.1f} MB gzipped")


def visit(browser: Browser, address: str) -> Page:
    """In a new profile, so with nothing cached."""
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.add_init_script(STOPWATCH)
    page.goto(address)
    page.wait_for_selector("body[data-state=ready]", state="attached", timeout=120_000)
    return page


def report_start(browser: Browser, address: str) -> None:
    def seconds(path: str) -> float:
        with visit(browser, address + path) as page:
            return float(page.evaluate("readyAt")) / 1000

    pairs = [(seconds("bare/index.html"), seconds("")) for _ in range(STARTS)]
    bare, ours = map(statistics.median, zip(*pairs, strict=True))
    print(f"start    {ours:.2f} s, {ours / bare:.2f} times bare Pyodide's {bare:.2f} s")


def python(page: Page, code: str) -> object:
    page.evaluate("hexpop.pyodide.globals.set('app', hexpop.page.director)")
    return page.evaluate("code => hexpop.pyodide.runPython(code)", code)


def report_costs(name: str, page: Page, baseline: float = 0) -> float:
    """Returns the mean, which is the `baseline` of the next ones."""
    costs = sorted(page.evaluate("costs.splice(0)"))
    mean, most = statistics.mean(costs), costs[int(0.95 * len(costs))]
    spread = f"95th percentile {most:.1f}, worst {costs[-1]:.0f}"
    ratio = f"{mean / (baseline or mean):.1f} times aiming"
    print(f"{name:8} mean {mean:.1f} ms a frame, {ratio}, {spread}, of {len(costs)} frames")
    return float(mean)


def settle(page: Page, seconds: float) -> None:
    page.wait_for_timeout(1000 * seconds)
    page.evaluate("costs = []")


def shoot_about(page: Page, shots: int) -> None:
    """The pointer keeps moving, so that no frame can be skipped as unchanged."""
    dice = random.Random(0)
    for _ in range(shots):
        page.mouse.move(dice.uniform(400, 880), 250, steps=50)
        page.mouse.down()
        page.mouse.up()


def report_frames(browser: Browser, address: str) -> None:
    with visit(browser, address) as page:
        page.mouse.click(5, 5)  # This starts the worker, which takes seconds of the other core.
        python(page, OPEN.format("endless"))
        settle(page, 10)
        for x in (400, 880) * 3:
            page.mouse.move(x, 250, steps=50)
        aiming = report_costs("aiming", page)
        shoot_about(page, 20)
        report_costs("level", page, aiming)

        python(page, OPEN.format("48-crown"))
        settle(page, 1)
        for _ in range(5):
            page.keyboard.press("h")
            while not python(page, "app.top._hints.move is not None"):
                page.wait_for_timeout(50)
            page.keyboard.press("Space")
            page.wait_for_timeout(1500)
        report_costs("hints", page, aiming)

        python(page, OPEN.format("versus") + "app.top.start()")
        settle(page, 3)
        shoot_about(page, 20)
        report_costs("versus", page, aiming)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        export_web("campaign", site := Path(folder, "site"))
        report_size(site)
        shutil.copytree(get_runtime(None, print).folder, site / "bare")
        (site / "bare" / "index.html").write_text(BARE_PAGE, encoding="utf-8")
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu", "--disable-quic"]
        )
        with SiteServer(site, 0) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            report_start(browser, server.address)
            report_frames(browser, server.address)
            server.shutdown()


if __name__ == "__main__":
    main()
