/** What outlasts a reload. What the browser will not keep lasts for this visit. */

import { signal } from "@preact/signals";

const PREFIX = "clew ";
const unsaved = new Map<string, { value: string; spare: number }>();

/** The names of what the browser would not keep, because its storage is full or switched off. */
export const unkept = signal<string[]>([]);

/** Storage that is switched off throws at any use. */
function attempt<Result>(use: () => Result) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const recall = (name: string) =>
  unsaved.get(name)?.value ?? attempt(() => localStorage.getItem(PREFIX + name)) ?? undefined;

/** With `spare`, the browser keeps it only if there is room for that many characters more. */
export function remember(name: string, value: string, spare = 0) {
  const isKept = attempt(() => {
    if (spare) localStorage.setItem(PREFIX + name, value + " ".repeat(spare));
    localStorage.setItem(PREFIX + name, value);
    return true;
  });
  if (isKept) unsaved.delete(name);
  else unsaved.set(name, { value, spare: unsaved.get(name)?.spare || spare });
  listUnkept();
}

/** The room that this frees goes to whatever did not fit. */
export function forget(name: string) {
  unsaved.delete(name);
  attempt(() => localStorage.removeItem(PREFIX + name));
  for (const [other, { value, spare }] of [...unsaved]) remember(other, value, spare);
  listUnkept();
}

function listUnkept() {
  if (unkept.peek().length !== unsaved.size) unkept.value = [...unsaved.keys()];
}

export function listNames(beginning: string) {
  const stored = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])].filter((name) => name.startsWith(beginning));
}

let hasAsked = false;

/** Browsers erase storage that is not persistent: Safari does after seven days without a visit. */
export function askForPersistence() {
  if (!hasAsked) navigator.storage?.persist?.().catch(console.warn);
  hasAsked = true;
}
