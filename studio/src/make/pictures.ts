/** The pictures that the user has dropped. The address names one as file:DIGEST/NAME. */

import { signal } from "@preact/signals";
import { catalog, type Values } from "../catalog";
import type { Files } from "../protocol";
import { opened } from "../userFiles";

const KEPT = 6; // so that Back finds the last few

const held = signal<Files>({});

/** FNV-1a, since `crypto.subtle` is missing on a site that is served without HTTPS. */
async function hashFile(file: File) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return (bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 16777619), 2166136261) >>> 0).toString(
    36,
  );
}

/** Returns the value that names it. */
export async function hold(file: File) {
  const content = await opened(file, (...size) => catalog.limits.figureSide / Math.max(...size));
  const value = `file:${await hashFile(file)}/${file.name}`;
  const others = Object.entries(held.value).filter(([name]) => name !== value);
  held.value = Object.fromEntries([...others.slice(1 - KEPT), [value, content]]);
  return value;
}

/** By the name of their field. */
export function filesOf(values: Values): Files {
  const named = Object.entries(values).filter(([, value]) => Object.hasOwn(held.value, value));
  return Object.fromEntries(named.map(([name, value]) => [name, held.value[value]])) as Files;
}
