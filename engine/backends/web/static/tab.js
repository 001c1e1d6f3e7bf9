// What the game asks of its tab: a caption, full screen, and a download.

export class Tab {
  /** @type {(full: boolean) => void} Told when full screen begins, ends or is refused. */
  onFullscreen = () => {};

  constructor() {
    document.addEventListener("fullscreenchange", () => this.#tell());
  }

  /** @param {string} text */
  caption(text) {
    document.title = text;
  }

  /** @param {boolean} wanted */
  async fullscreen(wanted) {
    try {
      await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      // Later, since Python is in the middle of a frame.
      setTimeout(() => this.#tell());
    }
  }

  #tell() {
    this.onFullscreen(Boolean(document.fullscreenElement));
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
