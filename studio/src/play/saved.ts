/** The records, the games that are under way, and a maze that no link can hold. */

import { go, linkTo } from "../address";
import type { Values } from "../catalog";
import { recall, remember } from "../storage";

export const documents = () => [recall("progress") ?? []].flat();

const MOST_GAMES = 5;

interface Underway {
  link: string;
  title: string;
  bookmark: object;
}

/** The latest first. */
export function underway(): Underway[] {
  try {
    const games: Underway[] = JSON.parse(recall("games") ?? "[]");
    return games.filter((game) => game.link.startsWith("#play?"));
  } catch {
    return [];
  }
}

const keep = (games: Underway[]) => remember("games", JSON.stringify(games.slice(0, MOST_GAMES)));

/** With no bookmark, the game is forgotten. */
export function keepGame(values: Values, title = "", bookmark?: object) {
  const link = linkTo("play", values);
  const others = underway().filter((game) => game.link !== link);
  keep(bookmark ? [{ link, title, bookmark }, ...others] : others);
}

export const bookmarkOf = (values: Values) =>
  underway().find((game) => game.link === linkTo("play", values))?.bookmark;

/** It takes the place of the last such maze. */
export function playOwn(json: string) {
  const own = Date.now().toString(36);
  remember("maze", `${own} ${json}`);
  keep(underway().filter((game) => !game.link.startsWith("#play?own=")));
  go("play", { own });
}

export function ownMaze({ own }: Values) {
  const kept = recall("maze");
  if (!own || !kept?.startsWith(`${own} `)) return undefined;
  return { maze: new TextEncoder().encode(kept.slice(own.length + 1)) };
}
