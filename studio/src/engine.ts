/** The page's side of the worker: a queue of questions, and a restart when one is needed. */

import { signal } from "@preact/signals";
import type { Files, Message, Progress, Reply } from "./protocol";
import { type Cause, waitForRetry } from "./stalls";

/** Milliseconds for which work that nobody waits for may go on. A restart takes about as long. */
const PATIENCE = 1200;

export const engineState = signal<"starting" | "ready" | "failed">("starting");

/** clew's own message, and the fields that it names. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly fields: string[] = [],
  ) {
    super(message);
  }
}

interface Settings {
  files?: Files;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

interface Job extends Settings {
  request: string;
  settle: (reply: Reply) => void;
  since?: number;
}

let worker: Worker | undefined;
let waiting: Job[] = [];
let running: Job | undefined;
let impatience: number | undefined;

export function startEngine() {
  if (!worker && engineState.peek() !== "failed") startWorker();
}

function startWorker() {
  // After a failure, a cache may hold a damaged script.
  const query = engineState.peek() === "failed" ? `?${Date.now()}` : "";
  engineState.value = "starting";
  worker = new Worker(`runtime/worker.js${query}`, { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<Message>) => receive(data);
  // Before it is ready, the worker reports every fault itself but one in its own script.
  worker.onerror = (event) => crashed(event.message ?? "its script could not be fetched", "file");
}

/** After an abort, the promise settles only if the work was under way and ends soon. */
export function ask<Result>(action: string, given: object, settings: Settings = {}) {
  return new Promise<Result>((resolve, reject) => {
    const settle = ({ result, refusal, fields }: Reply) =>
      refusal ? reject(new Refusal(refusal, fields)) : resolve(result as Result);
    waiting.push({ ...settings, request: JSON.stringify({ action, ...given }), settle });
    settings.signal?.addEventListener("abort", watchRunning);
    startEngine();
    advance();
  });
}

function advance() {
  waiting = waiting.filter((job) => !job.signal?.aborted);
  if (running || engineState.peek() !== "ready") return;
  running = waiting.shift();
  if (running) worker?.postMessage({ request: running.request, files: running.files ?? {} });
}

function receive(message: Message) {
  if (message.kind === "crash") return crashed(message.cause, "engine");
  if (message.kind === "unfetched" && !running) return crashed(message.cause, "file");
  if (message.kind === "ready") engineState.value = "ready";
  else if (message.kind === "unfetched") setAside(message.cause);
  else if (message.kind === "progress") running?.onProgress?.(message.progress);
  else if (message.kind === "reply") {
    running?.settle(message.reply);
    running = undefined;
  } else if (running) running.since = message.kind === "working" ? performance.now() : undefined;
  watchRunning();
  advance();
}

/** The question waits for its file, and those behind it go ahead. */
async function setAside(detail: string) {
  console.warn(detail);
  const job = running as Job;
  running = undefined;
  await waitForRetry("file", job.signal);
  waiting.push(job);
  advance();
}

/** Python cannot be interrupted from here, so long work that is no longer wanted ends with it. */
function watchRunning() {
  clearTimeout(impatience);
  if (!running?.signal?.aborted || running.since === undefined) return;
  impatience = setTimeout(restart, running.since + PATIENCE - performance.now());
}

function stop() {
  clearTimeout(impatience);
  worker?.terminate();
  worker = running = undefined;
}

function restart() {
  stop();
  startWorker();
}

function crashed(detail: string, cause: Cause) {
  console.error(detail);
  if (engineState.peek() === "ready") {
    running?.settle({ refusal: "clew stopped in the middle of that, and has started again." });
    return restart();
  }
  stop();
  engineState.value = "failed";
  waitForRetry(cause).then(startWorker);
}
