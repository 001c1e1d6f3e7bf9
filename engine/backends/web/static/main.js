// Starts the game, and shows its frames until something fails.

import { Controllers } from "./controllers.js";
import { Elements, isField } from "./elements.js";
import { ScreenHistory } from "./history.js";
import { Images, loadImages } from "./images.js";
import { listenToInput } from "./input.js";
import { Jobs } from "./jobs.js";
import { Pointers } from "./pointers.js";
import { startPython } from "./python.js";
import { Renderer } from "./renderer.js";
import { Speaker } from "./speaker.js";
import { GameStorage } from "./storage.js";
import { Tab } from "./tab.js";
import { Fonts } from "./texts.js";

/**
 * Python's `GamePage`.
 * @typedef {object} Page
 * @property {(seconds: number, width: number, height: number, density: number) => string} frame
 * @property {(name: string) => string} describe_image
 * @property {(key: string, device: string, ctrl: boolean, shift: boolean, alt: boolean) => boolean} key_down
 * @property {(key: string, device: string) => void} key_up
 * @property {(text: string) => void} type_text
 * @property {(x: number, y: number, isFinger: boolean) => void} point
 * @property {() => void} answer_input
 * @property {() => void} go_back
 * @property {(key: string) => void} click_element
 * @property {(key: string) => void} focus_element
 * @property {(key: string, value: string | number) => void} change_element
 * @property {(notches: number) => void} scroll
 * @property {(full: boolean) => void} fullscreen_is
 * @property {() => void} lose_focus
 * @property {() => void} draw_afresh
 */

// The share of the loading bar that the downloads fill. Python's start takes the rest.
const DOWNLOADS_SHARE = 0.8;
// A phone refuses a larger canvas.
const MOST_PIXELS = 4096 ** 2;
const SMALLEST_SIDE = 16;
// Between the full-screen button and the game's controls, so that a near miss presses nothing.
const CLEARANCE = 10;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
const bar = /** @type {HTMLProgressElement} */ (element("bar"));
/** @type {import("./python.js").Manifest} */
const manifest = JSON.parse(element("manifest").textContent ?? "");
const running = new AbortController();
/** @type {(() => string) | undefined} */
let lastPythonFailure;

/** @param {unknown} error */
function fail(error) {
  if (running.signal.aborted) return;
  running.abort();
  console.error(error);
  let cause = error instanceof Error ? error.message : `${error}`;
  if (cause.startsWith("Traceback")) {
    cause = lastPythonFailure?.() ?? cause.trim().split("\n").at(-1) ?? "";
  }
  element("cause").textContent = cause;
  document.body.dataset.state = "error";
}

/**
 * A function whose exception stops the game. Listening for the window's errors would not do:
 * extensions, and the host's own scripts, throw theirs there too.
 * @template {unknown[]} Arguments
 * @template Result
 * @param {(...args: Arguments) => Result} call
 * @returns {(...args: Arguments) => Result}
 */
function guarded(call) {
  return (...args) => {
    try {
      return call(...args);
    } catch (error) {
      fail(error);
      throw error;
    }
  };
}

async function start() {
  const { signal } = running;
  const fonts = new Fonts();
  const { files, python } = startPython(manifest, document.baseURI, (share) => {
    bar.value = DOWNLOADS_SHARE * share;
  });
  const [{ pyodide, entry }, allFiles, imageFiles] = await Promise.all([
    python,
    files,
    files.then((all) => loadImages(all, Object.keys(manifest.images))),
    files.then((all) => fonts.load(all)),
  ]);
  lastPythonFailure = entry.last_failure;
  const [tab, jobs] = [new Tab(), new Jobs(manifest)];
  const storage = new GameStorage(manifest.id);
  const elements = new Elements(canvas, element("elements"), element("announcements"), fonts);
  const [speaker, history] = [new Speaker(allFiles, signal), new ScreenHistory()];
  const host = { storage, speaker, fonts, tab, elements, history };
  const inPython = entry.start_page(JSON.stringify(manifest), host, jobs.send.bind(jobs));
  /** @type {Page} Each method is looked up once, since that goes through Python. */
  const page = new Proxy(Object.create(null), {
    get: (known, method) => (known[method] ??= guarded(inPython[method])),
  });
  // For the browser's console.
  Object.assign(globalThis, { hexpop: { pyodide, page: inPython } });

  tab.onFullscreen = (full) => page.fullscreen_is(full);
  element("fullscreen").hidden = !document.fullscreenEnabled;
  element("fullscreen").onclick = () => tab.fullscreen(true).then(() => elements.takeFocus());
  elements.onShown = (section) => keepClear(element("fullscreen"), section);
  canvas.addEventListener("contextrestored", () => page.draw_afresh(), { signal });
  for (const type of manifest.hints ? ["pointerup", "keyup"] : []) {
    addEventListener(type, () => jobs.start(), { once: true, signal });
  }
  const images = new Images(imageFiles, (name) => page.describe_image(name));
  const renderer = new Renderer(canvas, images, fonts);
  const draw = guarded((/** @type {number} */ seconds) => {
    const [width, height, density] = sizeInPixels();
    renderer.draw(page.frame(seconds, width, height, density), width, height);
  });
  const answerNow = () => {
    page.answer_input();
    draw(0);
  };
  const goBack = () => {
    page.go_back();
    answerNow();
  };
  listenToInput(page, elements, signal);
  new Pointers(page, elements, answerNow).listen(element("stage"), signal);
  elements.listen(page, signal);
  const openText = guarded(entry.open_text);
  const openLink = () => location.hash && openText(inPython, location.hash, false);
  tab.onAnswer = (text) => openText(inPython, text, true);
  /** @param {ClipboardEvent} event */
  const paste = ({ target, clipboardData }) => {
    if (!isField(target)) openText(inPython, clipboardData?.getData("text/plain") ?? "", false);
  };
  addEventListener("paste", paste, { signal });
  history.listen(goBack, openLink, signal);
  openLink();
  showFrames(page, draw);
  document.body.dataset.state = "ready";
}

/**
 * Puts a button in the first lower corner where the game has no element, or else out of sight.
 * @param {HTMLElement} button
 * @param {HTMLElement} section
 */
function keepClear(button, section) {
  const taken = [...section.children].map((child) => child.getBoundingClientRect());
  for (const corner of ["right", "left", "none"]) {
    button.dataset.corner = corner;
    const { left, right, top } = button.getBoundingClientRect();
    const gaps = taken.map((box) => Math.max(box.left - right, left - box.right, top - box.bottom));
    if (gaps.every((gap) => gap >= CLEARANCE)) return;
  }
}

/**
 * @param {Page} page
 * @param {(seconds: number) => void} draw
 */
function showFrames(page, draw) {
  const controllers = new Controllers();
  /** @type {number | undefined} */
  let last;
  /** @param {number} [now] In milliseconds. */
  const show = (now) => {
    if (running.signal.aborted) return;
    const seconds = now === undefined || last === undefined ? 0 : (now - last) / 1000;
    last = now;
    controllers.poll(page);
    draw(seconds);
    requestAnimationFrame(guarded(show));
  };
  show();
}

/** The width, the height, and how many of those pixels make one of the page's. */
function sizeInPixels() {
  const { width, height } = canvas.getBoundingClientRect();
  const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
  const sides = [width, height].map((side) => Math.max(SMALLEST_SIDE, Math.round(side * ratio)));
  return [...sides, ratio];
}

element("again").onclick = () => location.reload();
start().catch(fail);
