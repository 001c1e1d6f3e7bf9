// The web worker. Its first message says what to start, and each later one is a call to run.

import { startPython } from "./python.js";

/** @typedef {(call: Uint8Array) => { toJs(): Uint8Array, destroy(): void }} Runner */

/** @type {Promise<Runner> | undefined} */
let runner;

/**
 * @param {import("./python.js").Manifest} manifest
 * @param {string} site
 * @returns {Promise<Runner>}
 */
async function start(manifest, site) {
  const { files, python } = startPython(manifest, site, () => {});
  const [{ entry }] = await Promise.all([python, files]);
  return entry.start_worker(JSON.stringify(manifest));
}

addEventListener("message", async ({ data }) => {
  try {
    runner ??= start(data.manifest, data.site);
    const run = await runner;
    if (data.call) {
      const answer = run(data.call);
      postMessage({ answer: answer.toJs() });
      answer.destroy();
    }
  } catch (error) {
    postMessage({ failure: `${error}`.trim().split("\n").at(-1) });
  }
});
