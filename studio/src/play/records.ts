import { ask } from "../engine";
import { recall, remember } from "../storage";
import { documents } from "./saved";

export interface Levels {
  levels: { title: string; stars: number; open: boolean }[];
  daily?: { stars: number; clock: string };
  document: string;
  damaged: boolean;
}

export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** What is stored is read again, so that two tabs lose nothing. */
export async function merged(...more: string[]) {
  const given = { documents: [...documents(), ...more], today: today() };
  const found = await ask<Levels>("levels", given);
  if (found.damaged) remember("damaged progress", recall("progress") ?? "");
  if (found.damaged || more.length) remember("progress", found.document);
  return found;
}
