import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { engineState, startEngine } from "./engine";
import "./style/index.css";

render(<App />, document.body.appendChild(document.createElement("div")));

// First the page, then the engine, and only then all the rest for use offline.
addEventListener("load", startEngine);
effect(() => {
  if (engineState.value !== "ready") return;
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
});
