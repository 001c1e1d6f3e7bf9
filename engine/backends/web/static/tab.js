// What the game asks of its tab: a caption, full screen, and files and text to or from the player.

export class Tab {
  /** @type {(full: boolean) => void} Told when full screen begins, ends or is refused. */
  onFullscreen = () => {};

  /** @type {(text: string) => void} Given the answer to `ask`. */
  onAnswer = () => {};

  touched = matchMedia("(pointer: coarse)").matches;

  languages = [...navigator.languages];

  // Settles once no finger or pen is down. A game may act when it is touched, but the browser allows
  // full screen or a file dialog only when the touch ends.
  #lifted = Promise.resolve();

  constructor() {
    addEventListener("pointerdown", (event) => this.#followTouch(event), { capture: true });
    document.addEventListener("fullscreenchange", () => this.#tell());
  }

  /** @param {PointerEvent} event */
  #followTouch({ pointerType }) {
    if (pointerType === "mouse") return;
    this.#lifted = new Promise((resolve) => {
      for (const type of ["pointerup", "pointercancel"]) {
        addEventListener(type, () => resolve(), { once: true });
      }
    });
  }

  /** @param {string} text */
  caption(text) {
    document.title = text;
  }

  /** @param {string} code By which a screen reader chooses its voice. */
  language(code) {
    document.documentElement.lang = code;
  }

  address() {
    return location.href;
  }

  /** @param {string} text For the clipboard, or else to be copied by hand. */
  async copy(text) {
    await this.#lifted;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // A page in a frame, or one served by plain HTTP, has only the old way.
      /** @param {ClipboardEvent} event */
      const fill = (event) => {
        event.clipboardData?.setData("text/plain", text);
        event.preventDefault();
      };
      addEventListener("copy", fill);
      const isCopied = document.execCommand("copy");
      removeEventListener("copy", fill);
      if (!isCopied) prompt(document.title, text);
    }
  }

  /** @param {string} question */
  async ask(question) {
    await this.#lifted;
    const answer = prompt(question);
    if (answer) this.onAnswer(answer);
  }

  /** @param {boolean} wanted */
  async fullscreen(wanted) {
    await this.#lifted;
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

  /**
   * Asks the player for a file. The answer is filled in once one has been chosen and read.
   * @param {string} suffix
   * @param {number} mostBytes
   */
  upload(suffix, mostBytes) {
    const answer = { done: false, name: "", text: "" };
    const input = Object.assign(document.createElement("input"), { type: "file", accept: suffix });
    input.onchange = async () => {
      const file = input.files?.[0];
      if (!file) return;
      const read = file.slice(0, mostBytes).text();
      Object.assign(answer, { name: file.name, text: await read.catch(() => ""), done: true });
    };
    this.#lifted.then(() => input.click());
    return answer;
  }
}
