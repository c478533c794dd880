/** What the page says of itself: whether it has started, works offline, or is held up. */

import { mdiCloudCheckOutline, mdiCloudDownloadOutline, mdiCloudOffOutline } from "@mdi/js";
import { signal } from "@preact/signals";
import { engineState } from "./engine";
import { copyState } from "./offlineCopy";
import { retryAll, stalls } from "./stalls";
import { Button, Icon } from "./ui/basics";

const COPY = {
  impossible: undefined,
  saving: { icon: mdiCloudDownloadOutline, words: "Saving a copy…" },
  saved: { icon: mdiCloudCheckOutline, words: "Works offline" },
  unsaved: { icon: mdiCloudOffOutline, words: "Works online only" },
};

const isOnline = signal(navigator.onLine);
for (const event of ["online", "offline"]) {
  addEventListener(event, () => {
    isOnline.value = navigator.onLine;
  });
}

export function Status() {
  const copy = engineState.value === "ready" ? COPY[copyState.value] : undefined;
  return (
    <p class="engine" role="status" data-state={engineState.value} title={copy?.words}>
      {engineState.value === "starting" && "Starting…"}
      {copy && <Icon path={copy.icon} />}
      {copy && <span>{copy.words}</span>}
    </p>
  );
}

function explainStall() {
  if (stalls.value.some(({ cause }) => cause === "engine")) {
    return "The studio could not start. If this device is short of memory, close some other tabs.";
  }
  return isOnline.value
    ? "A part of the studio did not download properly. Check your connection."
    : "You are offline, and a part of the studio is not on this device yet. It will carry on when you are back online.";
}

export function Stalled() {
  if (!stalls.value.length) return null;
  return (
    <div class="stalled">
      <p role="alert">{explainStall()}</p>
      <Button label="Try again" onClick={retryAll} />
    </div>
  );
}
