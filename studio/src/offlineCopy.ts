/** The page's side of the service worker, which keeps a copy of the site on the device. */

import { signal } from "@preact/signals";

/** It is "impossible" without HTTPS, and in some private windows. */
export const copyState = signal<"impossible" | "saving" | "saved" | "unsaved">("impossible");

export async function saveCopy() {
  const workers = navigator.serviceWorker;
  if (!workers || copyState.peek() === "saved") return;
  if (workers.controller) {
    copyState.value = "saved";
    return;
  }
  try {
    const registration = await workers.register("offline.js");
    const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
    if (!worker) return;
    worker.onstatechange = () => showState(worker);
    showState(worker);
  } catch {
    copyState.value = "unsaved";
  }
}

function showState({ state }: ServiceWorker) {
  if (state === "activated") copyState.value = "saved";
  else copyState.value = state === "redundant" ? "unsaved" : "saving";
}
