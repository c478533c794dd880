// Runs the Python on standard input in Pyodide, where the folder that is named is /build.
import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/build", process.argv[2]);
pyodide.runPython(await text(process.stdin));
