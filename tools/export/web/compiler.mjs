// Runs `compiler.py` in Pyodide under Node.js, on a zip that it then replaces with the result.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { argv } from "node:process";
import { pathToFileURL } from "node:url";

const [script, runtime, zip, sitePackages, entry] = argv.slice(2);
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
// The columns of each instruction only underline a traceback's source, and a page has no source.
const pyodide = await loadPyodide({ indexURL: runtime, env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.runPython(await readFile(script, "utf8"));
pyodide.FS.writeFile("/library.zip", await readFile(zip));
pyodide.globals.get("compile_library")("/library.zip", sitePackages, entry);
await writeFile(zip, pyodide.FS.readFile("/library.zip"));
