// Passes the keyboard, the mouse and touches to the game.

import { keyName } from "./keys.js";

/** @import { Page } from "./main.js" */

// In the order of the bits of `PointerEvent.buttons`.
const BUTTONS = ["MOUSE_LEFT", "MOUSE_RIGHT", "MOUSE_MIDDLE"];
const BROWSERS_OWN_KEYS = new Set(["F5", "F12"]);
// How much of a wheel's delta is one notch: in pixels, in lines and in pages.
const NOTCHES = [100, 3, 1];
// Two fingers that move apart by this ratio are one notch of the wheel.
const PINCH_NOTCH = 1.2;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Page} page
 * @param {AbortSignal} signal Ends the listening.
 */
export function listenToInput(canvas, page, signal) {
  listenToKeys(page, signal);
  listenToPointers(canvas, page, signal);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  /** @param {WheelEvent} event */
  const scroll = (event) => {
    event.preventDefault();
    page.scroll(-event.deltaY / NOTCHES[event.deltaMode]);
  };
  canvas.addEventListener("wheel", scroll, { signal, passive: false });
  addEventListener("blur", () => page.lose_focus(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden && page.lose_focus(), {
    signal,
  });
}

/**
 * @param {Page} page
 * @param {AbortSignal} signal
 */
function listenToKeys(page, signal) {
  /** @type {Map<string, string>} A key goes up under the name that it went down with. */
  const held = new Map();
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (BROWSERS_OWN_KEYS.has(event.code)) return;
    const ctrl = event.ctrlKey || event.metaKey;
    if (!ctrl && !event.altKey) event.preventDefault();
    if (!event.repeat) {
      held.set(event.code, keyName(event));
      page.key_down(keyName(event), ctrl, event.shiftKey, "");
    }
    if (!ctrl && [...event.key].length === 1) page.type_text(event.key);
  };
  /** @param {KeyboardEvent} event */
  const release = (event) => page.key_up(held.get(event.code) ?? keyName(event), "");
  addEventListener("keydown", press, { signal });
  addEventListener("keyup", release, { signal });
}

/**
 * The first finger is the mouse's left button, and two fingers that pinch are its wheel.
 * @param {HTMLCanvasElement} canvas
 * @param {Page} page
 * @param {AbortSignal} signal
 */
function listenToPointers(canvas, page, signal) {
  let buttons = 0;
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  let pinchedTo = 0;

  /** @param {number} now */
  const setButtons = (now) => {
    for (const [bit, name] of BUTTONS.entries()) {
      if (!((now ^ buttons) & (1 << bit))) continue;
      if (now & (1 << bit)) page.key_down(name, false, false, "");
      else page.key_up(name, "");
    }
    buttons = now;
  };
  const pinch = () => {
    const [one, other] = fingers.values();
    const apart = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) + 1;
    if (pinchedTo) page.scroll(Math.log(apart / pinchedTo) / Math.log(PINCH_NOTCH));
    pinchedTo = apart;
  };
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.type === "pointerdown") {
      canvas.setPointerCapture(event.pointerId);
      // In a frame of another page, keys come only once it has the focus.
      canvas.focus();
    }
    if (event.pointerType === "touch" && event.buttons) fingers.set(event.pointerId, event);
    else fingers.delete(event.pointerId);
    if (fingers.size > 1) return pinch();
    pinchedTo = 0;
    // Whichever finger is lifted last ends the press.
    if (!event.isPrimary) return fingers.size ? undefined : setButtons(0);
    const { left, bottom, width } = canvas.getBoundingClientRect();
    const ratio = canvas.width / width;
    page.point((event.clientX - left) * ratio, (bottom - event.clientY) * ratio);
    setButtons(event.buttons);
  };
  // The system has taken the touch, so its end must not fire a shot.
  const cancel = () => {
    fingers.clear();
    buttons = 0;
    page.lose_focus();
  };
  canvas.addEventListener("pointerdown", follow, { signal });
  canvas.addEventListener("pointermove", follow, { signal });
  canvas.addEventListener("pointerup", follow, { signal });
  canvas.addEventListener("pointercancel", cancel, { signal });
}
