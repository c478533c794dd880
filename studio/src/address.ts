/** The address holds the part and its options: #make?shape=hex&seed=7. */

import { signal } from "@preact/signals";
import { catalog, type Values } from "./catalog";

export const PARTS = ["make", "play", "solve", "book", "learn"] as const;
export type Part = (typeof PARTS)[number];

/** Milliseconds without a change, after which typing or sliding becomes one step for Back. */
const SETTLING = 400;

/** Each part's options as it was left. */
export const kept: Record<Part, Values> = {
  make: catalog.presets[0].values,
  play: {},
  solve: {},
  book: {
    title: "My Book of Mazes",
    count: "24",
    shapes: "square,hex,circle",
    paper: "6x9in",
    seed: "1",
  },
  learn: { rival: "prim", seed: "1" },
};
const first = { ...kept };

export function linkTo(part: Part, values: Values = {}) {
  const query = new URLSearchParams(values).toString().replace(/%3A|%2C/g, decodeURIComponent);
  return `#${part}${query && "?"}${query}`;
}

function parsed() {
  const [, name, query] = /^#?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  const part = PARTS.find((each) => each === name) ?? "make";
  kept[part] = query ? Object.fromEntries(new URLSearchParams(query)) : first[part];
  return { part, values: kept[part] };
}

export const address = signal(parsed());
let settling: number | undefined;

export function go(part: Part, values: Values, isOngoing = false) {
  const link = linkTo(part, values);
  const push = () => link === location.hash || history.pushState(null, "", link);
  kept[part] = values;
  address.value = { part, values };
  clearTimeout(settling);
  if (isOngoing) settling = setTimeout(push, SETTLING);
  else push();
}

addEventListener("popstate", () => {
  clearTimeout(settling);
  address.value = parsed();
});

export const freshSeed = () => String(Math.floor(Math.random() * 1e6));
