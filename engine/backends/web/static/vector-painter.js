// Paints the shapes of a `Sketch`, as `vector_painter.py` does with Pillow.

import { blank, css } from "./canvases.js";

/** @import { Context, Rgba } from "./canvases.js" */
/** @typedef {[number, number]} Point */
/** @typedef {["disc" | "ring" | "polygon" | "line" | "ball", ...unknown[]]} Shape */

const BALL_STOPS = 16;

/**
 * @param {Shape[]} shapes
 * @param {number} side In pixels.
 * @param {number[]} tint Multiplies each colour.
 */
export function paintShapes(shapes, side, tint) {
  const context = blank(side, side);
  context.setTransform(side / 2, 0, 0, -side / 2, side / 2, side / 2);
  context.lineCap = context.lineJoin = "round";
  const painter = new ShapePainter(context, tint);
  for (const [kind, ...values] of shapes) {
    context.beginPath();
    Reflect.apply(painter[kind], painter, values);
  }
  return context.canvas;
}

class ShapePainter {
  /**
   * @param {Context} context
   * @param {number[]} tint
   */
  constructor(context, tint) {
    this.context = context;
    this.tint = tint;
  }

  /**
   * @param {Point} center
   * @param {Point} radii
   * @param {Rgba} color
   */
  disc([x, y], [wide, high], color) {
    this.context.ellipse(x, y, Math.abs(wide), Math.abs(high), 0, 0, 2 * Math.PI);
    this.#fill(this.#ink(color));
  }

  /**
   * @param {Point} center
   * @param {number} radius Of the outer edge.
   * @param {number} width
   * @param {Rgba} color
   */
  ring([x, y], radius, width, color) {
    this.context.arc(x, y, Math.abs(radius), 0, 2 * Math.PI);
    this.context.arc(x, y, Math.max(0, radius - width), 0, 2 * Math.PI);
    this.#fill(this.#ink(color));
  }

  /**
   * @param {Point[]} corners
   * @param {Rgba} color
   */
  polygon(corners, color) {
    for (const [x, y] of corners) this.context.lineTo(x, y);
    this.#fill(this.#ink(color));
  }

  /**
   * @param {Point[]} points
   * @param {number} width
   * @param {Rgba} color
   */
  line(points, width, color) {
    for (const [x, y] of points) this.context.lineTo(x, y);
    // A path of no length would be dropped, where a line of one point is a dot.
    for (const [x, y] of points.slice(-1)) this.context.lineTo(x + 1e-4, y);
    this.context.lineWidth = width;
    this.context.strokeStyle = this.#ink(color);
    this.context.stroke();
  }

  /**
   * @param {Point} center
   * @param {number} radius
   * @param {Rgba} inner
   * @param {Rgba} outer
   * @param {Point} light
   */
  ball([x, y], radius, inner, outer, [right, up]) {
    const reach = Math.abs(radius) + Math.hypot(right, up);
    const ramp = this.context.createRadialGradient(x + right, y + up, 0, x + right, y + up, reach);
    for (let stop = 0; stop <= BALL_STOPS; stop++) {
      const shade = (stop / BALL_STOPS) ** 1.5;
      const color = inner.map((start, band) => start + (outer[band] - start) * shade);
      ramp.addColorStop(stop / BALL_STOPS, this.#ink(color));
    }
    this.context.arc(x, y, Math.abs(radius), 0, 2 * Math.PI);
    this.#fill(ramp);
  }

  /** @param {number[]} color */
  #ink(color) {
    return css(color.map((value, band) => (band < 3 ? (value * this.tint[band]) / 255 : value)));
  }

  /** @param {string | CanvasGradient} style */
  #fill(style) {
    this.context.fillStyle = style;
    this.context.fill("evenodd");
  }
}
