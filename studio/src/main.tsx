import { effect } from "@preact/signals";
import { render } from "preact";
import { App, preloadParts } from "./App";
import { engineState, startEngine } from "./engine";
import { saveCopy } from "./offlineCopy";
import "./style/index.css";

/** First the page, then the engine, and only then all the rest. */
function start(root: Element) {
  render(<App />, root);
  addEventListener("load", startEngine);
  addEventListener("online", () => engineState.value === "ready" && saveCopy());
  effect(() => {
    if (engineState.value === "ready") preloadParts().then(saveCopy);
  });
}

// In a browser that cannot run the studio, gate.ts has removed it.
const root = document.getElementById("studio");
if (root) start(root);
