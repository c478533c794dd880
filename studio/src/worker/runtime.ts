/** Python with clew in it. The bundles that few requests need are fetched when one does. */

import triangulate from "earcut";
import { type Lockfile, loadPyodide, type PyodideAPI } from "pyodide";
import { inflated } from "../inflated";

declare const ON_DEMAND: Record<string, string>;
declare const PYODIDE: Lockfile["info"];

const fetched = (bundle: string) => inflated(new URL(`${bundle}.bundle`, import.meta.url));

/** A line of JSON gives each file's size, and then come their bytes. */
function unpack({ FS }: PyodideAPI, bundle: ArrayBuffer, folder: string) {
  const bytes = new Uint8Array(bundle);
  let at = bytes.indexOf(10) + 1;
  const sizes: Record<string, number> = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  for (const [name, size] of Object.entries(sizes)) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(at, at + size));
    at += size;
  }
}

export async function start() {
  const core = fetched("core").then((response) => response.arrayBuffer());
  const stdLibURL = URL.createObjectURL(await (await fetched("stdlib")).blob());
  const python = await loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    lockFileContents: { info: PYODIDE, packages: {} },
    stdLibURL,
  });
  URL.revokeObjectURL(stdLibURL);
  const folder = python.runPython("import site; site.getsitepackages()[0]");
  unpack(python, await core, folder);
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
      unpack(python, await (await fetched(bundle)).arrayBuffer(), folder);
      finder.arrived(bundle);
    }
  }
  return { python, call };
}
