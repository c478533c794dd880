/**
 * Says why there is no studio. It is built as ES5 into the page itself, so that it runs where
 * main.js cannot be parsed or fetched.
 */

/** Each of the oldest supported browsers was the first of its kind to have about all of these. */
function isRecent() {
  return (
    "DecompressionStream" in window &&
    "OffscreenCanvas" in window &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)")
  );
}

function refuse(notice: string) {
  document.getElementById(notice)?.removeAttribute("hidden");
  document.body.removeChild(document.getElementById("studio") as Node);
}

if (!isRecent()) refuse("outdated");
else if (!("WebAssembly" in window)) refuse("locked");
else {
  addEventListener("load", () => document.querySelector("#studio > *") || refuse("unloaded"));
}

export {};
