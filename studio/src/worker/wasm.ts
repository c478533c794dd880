/** Mends how Pyodide loads WebAssembly. It must be imported first, as Pyodide compiles on import. */

import { checkStatus, loadWhole } from "../whole";

/**
 * On iOS 18, WebAssembly's garbage collection crashes the tab (WebKit bug 293113). Pyodide uses it
 * in two small modules, known here by their exports, and falls back on JavaScript if they do not
 * compile. A worker cannot tell an iPad from a Mac, so they are refused in every WebKit.
 */
const COLLECTED = /trampoline_call|JsvError_Check/;
const MOST_COLLECTED_BYTES = 4096;

function refuseCollected<Bytes extends AllowSharedBufferSource>(bytes: Bytes) {
  if (bytes.byteLength > MOST_COLLECTED_BYTES) return bytes;
  if (!COLLECTED.test(new TextDecoder().decode(bytes))) return bytes;
  throw new WebAssembly.CompileError("garbage collection is not safe in this browser");
}

const { compile, instantiateStreaming, Module } = WebAssembly;

if (/AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent)) {
  WebAssembly.compile = async (bytes) => compile(refuseCollected(bytes));
  WebAssembly.Module = new Proxy(Module, {
    construct: (_, [bytes]) => new Module(refuseCollected(bytes)),
  });
}

const WASM = "application/wasm";
const WASM_URL = new URL("pyodide.asm.wasm", import.meta.url).href;

/** Left alone where it can be, as a browser keeps compiled code only for the host's own response. */
function correctType(response: Response) {
  if (response.headers.get("Content-Type") === WASM) return response;
  return new Response(response.body, { headers: { "Content-Type": WASM } });
}

/** Rejects if Pyodide's own module cannot be loaded, which Pyodide only logs, to wait for ever. */
export const wasmFailure = new Promise<never>((_, fail) => {
  WebAssembly.instantiateStreaming = (begun, imports) => {
    const instance = loadWhole(WASM_URL, async (url) => {
      const response = checkStatus(await (url === WASM_URL ? begun : fetch(url)));
      return instantiateStreaming(correctType(response), imports);
    });
    instance.catch(fail);
    return instance;
  };
});
