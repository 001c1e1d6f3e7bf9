// The step that draws particles. It moves them as `Spray.placed` in `spray.py` does.

import { applyPose } from "./canvases.js";
import { drawSprites, prepare } from "./stamps.js";

/** @import { Context } from "./canvases.js" */
/** @import { Images } from "./images.js" */
/** @import { Sprite, Stamp } from "./stamps.js" */

const LEAST_DRAG = 0.001;

export class Spray {
  /** @type {Sprite[]} */
  #looks = [];
  /** @type {Float32Array} Four numbers for each particle. */
  #throws = new Float32Array();

  /** @param {Images} images */
  constructor(images) {
    this.images = images;
  }

  /** @param {[Stamp[] | null, string | null]} content Each is null if it has not changed. */
  update([stamps, throws]) {
    if (stamps) this.#looks = stamps.map((stamp) => prepare(stamp, this.images));
    if (throws) {
      const bytes = Uint8Array.from(atob(throws), (letter) => letter.charCodeAt(0));
      this.#throws = new Float32Array(bytes.buffer);
    }
  }

  /**
   * @param {Context} context
   * @param {number[]} pose
   */
  draw(context, [first, start, stop, oldest, gap, drag, gravity, left, low, unit, ...rest]) {
    const [looks, throws] = [this.#looks, this.#throws];
    const sprites = [];
    for (let n = start; n < stop; n++) {
      const { picture, width, height, degrees, alpha } = looks[n % looks.length];
      const at = (4 * (first + n)) % throws.length;
      const age = oldest - n * gap;
      const reach = drag > LEAST_DRAG ? (1 - Math.exp(-drag * age)) / drag : age;
      const x = (throws[at] + throws[at + 2] * reach) * unit;
      const y = (throws[at + 1] + throws[at + 3] * reach - (gravity * age * age) / 2) * unit;
      sprites.push({ picture, x, y, width, height, degrees, alpha });
    }
    applyPose(context, [left, low, ...rest]);
    drawSprites(context, sprites, rest[3]);
  }
}
