/** Python with clew in it. The bundles that few requests need are fetched when one does. */

import triangulate from "earcut";
import { type Lockfile, loadPyodide } from "pyodide";

declare const ON_DEMAND: Record<string, string>;
declare const PYODIDE: Lockfile["info"];

async function fetched(bundle: string): Promise<Response> {
  const response = await fetch(new URL(`${bundle}.bundle`, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${bundle}.bundle could not be fetched`);
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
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
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  python.unpackArchive(await core, "zip", { extractDir });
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
      python.unpackArchive(await (await fetched(bundle)).arrayBuffer(), "zip", { extractDir });
      finder.arrived(bundle);
    }
  }
  return { python, call };
}
