// The steps that draw images: a run of stamps, and a board's resting nodes.

import { applyPose } from "./canvases.js";

/** @import { Context, Rgba } from "./canvases.js" */
/** @import { Images, Picture } from "./images.js" */
/**
 * Its image, width, x, y, x scale, y scale, degrees and tint, as in `draw_list.py`.
 * @typedef {[string, number, number, number, number, number, number, Rgba]} Stamp
 */
/**
 * A stamp that is ready to draw. A negative width or height mirrors it.
 * @typedef {{ picture: Picture, x: number, y: number, width: number, height: number,
 *   degrees: number, alpha: number }} Sprite
 */

/**
 * @param {Stamp} stamp
 * @param {Picture} picture
 * @returns {Sprite}
 */
export function spriteOf([, side, x, y, wide, tall, degrees, tint], picture) {
  const height = side * picture.aspect * tall;
  return { picture, x, y, width: side * wide, height, degrees, alpha: tint[3] / 255 };
}

/**
 * @param {Stamp} stamp
 * @param {Images} images
 */
export function prepare(stamp, images) {
  return spriteOf(stamp, images.picture(stamp[0], stamp[1], stamp[7]));
}

/**
 * @param {Context} context
 * @param {Sprite[]} sprites
 * @param {number} opacity
 */
export function drawSprites(context, sprites, opacity) {
  let [lastAlpha, wasSmooth] = [-1, context.imageSmoothingEnabled];
  for (const { picture, x, y, width, height, degrees, alpha } of sprites) {
    if (alpha !== lastAlpha) context.globalAlpha = alpha * opacity;
    if (picture.smooth !== wasSmooth) context.imageSmoothingEnabled = picture.smooth;
    lastAlpha = alpha;
    wasSmooth = picture.smooth;
    if (degrees === 0 && width > 0 && height > 0) {
      paste(context, picture, x - width / 2, -y - height / 2, width, height);
    } else {
      const [wide, tall] = [Math.abs(width), Math.abs(height)];
      context.save();
      applyPose(context, [x, y, degrees, Math.sign(width), Math.sign(height)]);
      paste(context, picture, -wide / 2, -tall / 2, wide, tall);
      context.restore();
    }
  }
}

/**
 * @param {Context} context
 * @param {Picture} picture
 * @param {number} left
 * @param {number} top
 * @param {number} width
 * @param {number} height
 */
function paste(context, { source }, left, top, width, height) {
  if (typeof source === "string") {
    context.fillStyle = source;
    context.fillRect(left, top, width, height);
  } else {
    context.drawImage(source, left, top, width, height);
  }
}

export class StampRun {
  /** @type {Sprite[]} */
  #sprites = [];

  /** @param {Images} images */
  constructor(images) {
    this.images = images;
  }

  /** @param {Stamp[]} stamps */
  update(stamps) {
    this.#sprites = stamps.map((stamp) => prepare(stamp, this.images));
  }

  /** @param {Context} context */
  draw(context) {
    drawSprites(context, this.#sprites, 1);
  }
}

export class Board {
  /**
   * By each chunk's number, the sprites of each of its nodes.
   * @type {Map<number, Sprite[][]>}
   */
  #chunks = new Map();
  /** @type {Sprite[]} */
  #sprites = [];

  /** @param {Images} images */
  constructor(images) {
    this.images = images;
  }

  /** @param {[number, Stamp[][] | null][]} chunks */
  update(chunks) {
    const before = this.#chunks;
    this.#chunks = new Map();
    for (const [number, nodes] of chunks) {
      const fresh = nodes?.map((stamps) => stamps.map((stamp) => prepare(stamp, this.images)));
      this.#chunks.set(number, fresh ?? before.get(number) ?? []);
    }
    // Every node's first sprite is drawn before any node's second.
    /** @type {Sprite[][]} */
    const levels = [];
    for (const node of [...this.#chunks.values()].flat()) {
      for (const [level, sprite] of node.entries()) {
        levels[level] ??= [];
        levels[level].push(sprite);
      }
    }
    this.#sprites = levels.flat();
  }

  /**
   * @param {Context} context
   * @param {number[]} pose
   */
  draw(context, pose) {
    applyPose(context, pose);
    drawSprites(context, this.#sprites, pose[5]);
  }
}
