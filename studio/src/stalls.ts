/** Work that cannot go on, most often for lack of a file, and that waits to be tried again. */

import { signal } from "@preact/signals";

export type Cause = "file" | "engine";

interface Stall {
  cause: Cause;
  resume: () => void;
}

export const stalls = signal<Stall[]>([]);

/** Settles at "Try again", or once the device is back online. After an abort it never does. */
export function waitForRetry(cause: Cause, abort?: AbortSignal) {
  return new Promise<void>((resume) => {
    if (abort?.aborted) return;
    stalls.value = [...stalls.peek(), { cause, resume }];
    abort?.addEventListener("abort", () => {
      stalls.value = stalls.peek().filter((each) => each.resume !== resume);
    });
  });
}

export function retryAll() {
  const resumed = stalls.peek();
  stalls.value = [];
  for (const { resume } of resumed) resume();
}

addEventListener("online", retryAll);

/** While `load` fails, the visitor is told so, and it is tried again. */
export async function fetchPatiently<T>(load: () => Promise<T>, abort?: AbortSignal) {
  for (;;) {
    try {
      return await load();
    } catch (error) {
      console.warn(error);
      await waitForRetry("file", abort);
    }
  }
}

const canReachHost = () =>
  fetch(".", { cache: "no-store" }).then(
    ({ ok }) => ok,
    () => false,
  );

/** Some browsers never ask twice for a module that failed, and then only a reload can get it. */
export function importPatiently<T>(load: () => Promise<T>, abort?: AbortSignal) {
  let failures = 0;
  async function reloadOnRetry(error: unknown): Promise<never> {
    if (failures++ && (await canReachHost())) location.reload();
    throw error;
  }
  return fetchPatiently(() => load().catch(reloadOnRetry), abort);
}
