// Runs Python's calls in a web worker, which has a Python of its own, so that no frame waits.

/** @import { Manifest } from "./python.js" */
/** @typedef {{ done: boolean, failure: string, answer?: Uint8Array }} PendingAnswer */

export class Jobs {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {PendingAnswer[]} Oldest first, as they are answered. */
  #pending = [];

  /** @param {Manifest} manifest */
  constructor(manifest) {
    this.manifest = manifest;
  }

  /** Starting takes seconds, so this may be called well before the first job. */
  start() {
    if (!this.#worker) {
      this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      this.#worker.postMessage({ manifest: this.manifest, site: document.baseURI });
      this.#worker.onmessage = ({ data }) => {
        if (data.failure) this.#fail(data.failure);
        else Object.assign(this.#pending.shift() ?? {}, { done: true, answer: data.answer });
      };
      this.#worker.onerror = (event) => {
        event.preventDefault();
        this.#fail(event.message || "the browser did not start its worker");
      };
    }
    return this.#worker;
  }

  /** @param {{ toJs(): Uint8Array }} call Python's bytes. */
  send(call) {
    const pending = { done: false, failure: "" };
    this.#pending.push(pending);
    this.start().postMessage({ call: call.toJs() });
    return pending;
  }

  /**
   * The next job starts another worker.
   * @param {string} failure
   */
  #fail(failure) {
    for (const pending of this.#pending.splice(0)) Object.assign(pending, { done: true, failure });
    this.#worker?.terminate();
    this.#worker = null;
  }
}
