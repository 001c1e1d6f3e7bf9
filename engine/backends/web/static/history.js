// Makes the browser's Back go back one screen. Each screen past the first has an entry in the
// history, made as it opens, since a browser may skip entries that no touch or key has led to.

export class ScreenHistory {
  #depth = 0;
  #entry = entryNow();

  /**
   * @param {() => void} goBack
   * @param {() => void} openLink Called when the address has got a new fragment.
   * @param {AbortSignal} signal
   */
  listen(goBack, openLink, signal) {
    rewriteEntry(this.#entry);
    const travel = () => {
      // Each entry that the game has been at has a state, so Back opens no link again.
      if (!history.state) {
        rewriteEntry(++this.#entry);
        return openLink();
      }
      const isBack = entryNow() < this.#entry;
      this.#entry = entryNow();
      if (!isBack) return;
      // Screens that the game has closed leave their entries, and these are passed over here.
      // Dropping them sooner could, in a frame, take the page around it back.
      if (!this.#depth) return history.back();
      goBack();
      this.follow(this.#depth);
    };
    for (const type of ["popstate", "hashchange"]) addEventListener(type, travel, { signal });
  }

  /** @param {number} depth How many screens the player is from the first. */
  follow(depth) {
    this.#depth = depth;
    // Once a link's level is left, a reload does not go back to it.
    if (!depth && location.hash) rewriteEntry(this.#entry, location.href.split("#")[0]);
    try {
      for (; this.#entry < depth; this.#entry++) history.pushState({ screen: this.#entry + 1 }, "");
    } catch {
      // A sandbox may refuse, and Safari does if asked too often. Back then leaves the page.
    }
  }
}

/**
 * @param {number} screen
 * @param {string} [address]
 */
function rewriteEntry(screen, address) {
  try {
    history.replaceState({ screen }, "", address);
  } catch {
    // Where this is refused, so are new entries.
  }
}

/** @returns {number} */
function entryNow() {
  return history.state?.screen ?? 0;
}
