// Texts that outlast a visit. Games on one site share the browser's storage, so each has a prefix.

export class GameStorage {
  /** @type {Pick<Storage, "getItem" | "setItem" | "removeItem">} */
  #store;

  /** @param {string} id The project's. */
  constructor(id) {
    this.prefix = `hexpop:${id}:`;
    this.lasts = isAllowed();
    this.#store = this.lasts ? localStorage : inMemory();
  }

  /**
   * @param {string} name
   * @returns {string | undefined} Which Python sees as None.
   */
  read(name) {
    return this.#store.getItem(this.prefix + name) ?? undefined;
  }

  /**
   * Returns false if there is no room.
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    try {
      this.#store.setItem(this.prefix + name, text);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} name */
  remove(name) {
    this.#store.removeItem(this.prefix + name);
  }
}

function isAllowed() {
  try {
    // Storage that is only full can still be read.
    if (localStorage.length) return true;
    localStorage.setItem("hexpop", "");
    localStorage.removeItem("hexpop");
    return true;
  } catch {
    return false;
  }
}

/** @returns {Pick<Storage, "getItem" | "setItem" | "removeItem">} */
function inMemory() {
  const texts = new Map();
  return {
    getItem: (name) => texts.get(name) ?? null,
    setItem: (name, text) => void texts.set(name, text),
    removeItem: (name) => void texts.delete(name),
  };
}
