/** Python with clew in it. The bundles that few requests need are fetched when one does. */

import "./wasm";
import triangulate from "earcut";
import { type Lockfile, loadPyodide, type PyodideAPI } from "pyodide";
import { fetchGzipped, loadWhole } from "../whole";
import { wasmFailure } from "./wasm";

declare const ON_DEMAND: Record<string, string>;
declare const PYODIDE: Lockfile["info"];

const locate = (name: string) => new URL(name, import.meta.url).href;
const fetchBundle = (name: string) => fetchGzipped(locate(`${name}.bundle`));

const EXPAND = `
from compression import zstd
from pyodide.ffi import to_js
lambda bundle: to_js(zstd.decompress(bundle.to_bytes()))`;

/** A line of JSON gives each file's size, and then come their bytes. */
function unpack(python: PyodideAPI, bundle: ArrayBuffer, folder: string) {
  const { FS } = python;
  const bytes: Uint8Array = python.runPython(EXPAND)(bundle);
  let at = bytes.indexOf(10) + 1;
  const sizes: Record<string, number> = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  for (const [name, size] of Object.entries(sizes)) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(at, at + size));
    at += size;
  }
}

async function loadPython() {
  const [stdlib, script] = await Promise.all([
    fetchBundle("stdlib"),
    loadWhole(locate("pyodide.asm.js"), (url) => import(url)),
  ]);
  const stdLibURL = URL.createObjectURL(new Blob([stdlib]));
  const loading = loadPyodide({
    indexURL: locate("."),
    lockFileContents: { info: PYODIDE, packages: {} },
    createPyodideModule: script.default,
    stdLibURL,
  });
  return Promise.race([loading, wasmFailure]).finally(() => URL.revokeObjectURL(stdLibURL));
}

export async function start() {
  const [python, core] = await Promise.all([loadPython(), fetchBundle("core")]);
  const folder = python.runPython("import site; site.getsitepackages()[0]");
  unpack(python, core, folder);
  python.registerJsModule("earcut", { triangulate });
  const finder = python.pyimport("on_demand").Finder(python.toPy(ON_DEMAND));

  /** Calls into Python, and again after each bundle that it turns out to need. */
  async function call<T>(work: () => T, onFetch = () => {}): Promise<T> {
    for (;;) {
      try {
        return work();
      } catch (error) {
        if (!(error instanceof python.ffi.PythonError && error.type === "Unfetched")) throw error;
      }
      onFetch();
      const bundle: string = finder.wanted;
      unpack(python, await fetchBundle(bundle), folder);
      finder.arrived(bundle);
    }
  }
  return { python, call };
}
