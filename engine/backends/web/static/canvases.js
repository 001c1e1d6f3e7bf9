// Small things that all the drawing code needs.

/** @typedef {[number, number, number, number]} Rgba */
/** @typedef {CanvasRenderingContext2D} Context */

export const RADIANS = Math.PI / 180;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function contextOf(canvas, settings) {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("The browser has no memory left for pictures.");
  return context;
}

/**
 * The context of a new, clear canvas.
 * @param {number} width
 * @param {number} height
 */
export function blank(width, height) {
  return contextOf(Object.assign(document.createElement("canvas"), { width, height }));
}

/** @param {number[]} color Red, green, blue and perhaps alpha, each up to 255. */
export function css([red, green, blue, alpha = 255]) {
  return `rgba(${red},${green},${blue},${alpha / 255})`;
}

/**
 * Scale, turn and move what is drawn next. A frame's y goes up, so a canvas is given -y.
 * @param {Context} context
 * @param {number[]} pose x, y, degrees anticlockwise, x scale and y scale.
 */
export function applyPose(context, [x, y, degrees, wide, tall]) {
  const cos = Math.cos(degrees * RADIANS);
  const sin = Math.sin(degrees * RADIANS);
  context.transform(wide * cos, -wide * sin, tall * sin, tall * cos, x, -y);
}
