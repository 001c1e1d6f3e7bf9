// Fonts, and the step that draws text. Python has already split it into lines.

import { applyPose, blank, css } from "./canvases.js";

/** @import { Context, Rgba } from "./canvases.js" */
/** @typedef {[string, number, boolean]} Font Its file or "", its size, and whether it is bold. */
/** @typedef {"top" | "center" | "bottom"} VerticalAlign */
/** @typedef {[[string[], Font, CanvasTextAlign, VerticalAlign], number, number, Rgba]} PlacedText */

const FAMILIES = `"Segoe UI", "Helvetica Neue", "DejaVu Sans", "Noto Sans", Arial, sans-serif`;
// Unicode has given it no meaning.
const NO_CHARACTER = "\u0378";
const FONT_FILE = /\.(ttf|otf)$/i;
const RIGHT_TO_LEFT = /^\P{L}*[\p{Script=Hebrew}\p{Script=Arabic}\u200f]/u;
// In ems, for a browser that does not tell a font's own, such as Firefox before 116.
const USUAL_ASCENT = 0.93;
const USUAL_DESCENT = 0.24;

export class Fonts {
  /** @type {Map<string, string>} */
  #families = new Map();
  #ruler = blank(1, 1);

  /** @param {Map<string, Uint8Array<ArrayBuffer>>} files */
  async load(files) {
    const fonts = [...files].filter(([path]) => FONT_FILE.test(path));
    for (const [number, [path, bytes]] of fonts.entries()) {
      try {
        document.fonts.add(await new FontFace(`file${number}`, bytes).load());
        this.#families.set(path, `file${number}`);
      } catch {
        console.warn(`Cannot use the font ${path}`);
      }
    }
  }

  /** @param {Font} font A file has only the weight that it was drawn in. */
  css([file, size, bold]) {
    const own = this.#families.get(file);
    return own ? `${size}px ${own}, ${FAMILIES}` : `${bold ? "bold " : ""}${size}px ${FAMILIES}`;
  }

  /**
   * @param {Font} font
   * @param {string} text
   */
  metrics(font, text) {
    this.#ruler.font = this.css(font);
    return this.#ruler.measureText(text);
  }

  /** @param {Font} font */
  ascentAndDescent(font) {
    const [, size] = font;
    const { fontBoundingBoxAscent, fontBoundingBoxDescent } = this.metrics(font, "");
    return [
      fontBoundingBoxAscent ?? USUAL_ASCENT * size,
      fontBoundingBoxDescent ?? USUAL_DESCENT * size,
    ];
  }

  /**
   * @param {string} file
   * @param {number} size
   * @param {boolean} bold
   * @param {string} text
   */
  measure(file, size, bold, text) {
    return this.metrics([file, size, bold], text).width;
  }

  /**
   * A letter that no font has is drawn as a box, and all such boxes have one shape.
   * @param {string} file
   * @param {string} letters
   */
  has_letters(file, letters) {
    /** @param {string} letter */
    const shape = (letter) => {
      const drawn = this.metrics([file, 100, false], letter);
      return `${drawn.width} ${drawn.actualBoundingBoxRight} ${drawn.actualBoundingBoxAscent}`;
    };
    return [...letters].every((letter) => shape(letter) !== shape(NO_CHARACTER));
  }

  /**
   * @param {string} file
   * @param {number} size
   * @param {boolean} bold
   */
  line_height(file, size, bold) {
    const [ascent, descent] = this.ascentAndDescent([file, size, bold]);
    return Math.round(ascent + descent);
  }
}

export class Texts {
  /** @type {{ style: object, lines: string[], x: number, y: number, step: number }[]} */
  #labels = [];

  /** @param {Fonts} fonts */
  constructor(fonts) {
    this.fonts = fonts;
  }

  /** @param {PlacedText[]} texts */
  update(texts) {
    this.#labels = texts.map(([[lines, font, textAlign, valign], x, y, tint]) => {
      const [ascent, descent] = this.fonts.ascentAndDescent(font);
      const step = Math.round(ascent + descent);
      // One line looks centred when only a part of its descent counts.
      const half = lines.length === 1 ? ascent / 2 + descent / 4 : (step * lines.length) / 2;
      const above = { top: 0, center: half, bottom: step * lines.length }[valign];
      const direction = RIGHT_TO_LEFT.test(lines[0]) ? "rtl" : "ltr";
      const style = { font: this.fonts.css(font), fillStyle: css(tint), textAlign, direction };
      return { style, lines, x, y: Math.round(-y + ascent - above), step };
    });
  }

  /**
   * @param {Context} context
   * @param {number[]} pose
   */
  draw(context, pose) {
    applyPose(context, pose);
    for (const { style, lines, x, y, step } of this.#labels) {
      Object.assign(context, style);
      for (const [row, line] of lines.entries()) context.fillText(line, x, y + row * step);
    }
  }
}
