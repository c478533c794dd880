/** Passes each of the page's questions to clew's entry point, one at a time. */

import type { Content, Message, Question } from "../protocol";
import { Unfetched } from "../whole";
import { start } from "./runtime";

const PROGRESS_EVERY = 80; // milliseconds
const WARM_UP = JSON.stringify({ action: "make", values: { width: "2", height: "2" } });

const post = (message: Message) => postMessage(message);
const fail = (error: unknown) =>
  post({ kind: error instanceof Unfetched ? "unfetched" : "crash", cause: String(error) });

/** A picture goes as PAM, which is a header and then the bare pixels. */
function bytesOf(content: Content): Uint8Array {
  if (content instanceof Uint8Array) return content;
  const { width, height } = content;
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Error("there is no canvas to read a picture from");
  canvas.drawImage(content, 0, 0);
  content.close();
  const size = `WIDTH ${width}\nHEIGHT ${height}\nDEPTH 4\nMAXVAL 255`;
  const header = new TextEncoder().encode(`P7\n${size}\nTUPLTYPE RGB_ALPHA\nENDHDR\n`);
  const bytes = new Uint8Array(header.length + 4 * width * height);
  bytes.set(header);
  bytes.set(canvas.getImageData(0, 0, width, height).data, header.length);
  return bytes;
}

let reported = 0;
function report(stage: string, done: number, total: number) {
  if (performance.now() - reported < PROGRESS_EVERY) return;
  reported = performance.now();
  post({ kind: "progress", progress: { stage, done, total } });
}

async function serve() {
  const { python, call } = await start();
  const answer = python.runPython(`
from clew.frontends.studio import answer
from pyodide.ffi import to_js
lambda request, files, report: to_js(
    answer(request, {name: data.to_bytes() for name, data in files}, report), create_pyproxies=False
)`);
  answer(WARM_UP, [], report);

  self.onmessage = async ({ data }: MessageEvent<Question>) => {
    try {
      const files = Object.entries(data.files).map(([name, content]) => [name, bytesOf(content)]);
      const work = () => {
        post({ kind: "working" });
        return answer(data.request, files, report);
      };
      post({ kind: "reply", reply: await call(work, () => post({ kind: "fetching" })) });
    } catch (error) {
      fail(error);
    }
  };
  post({ kind: "ready" });
}

serve().catch(fail);
