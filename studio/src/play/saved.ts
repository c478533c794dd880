/** The records, the game that is under way, and a maze that no link can hold. */

import { go, linkTo } from "../address";
import type { Values } from "../catalog";
import { recall, remember } from "../storage";

export const documents = () => [recall("progress") ?? []].flat();

export function playOwn(json: string) {
  remember("maze", json);
  go("play", { own: Date.now().toString(36) });
}

export function ownMaze(values: Values) {
  const json = values.own && recall("maze");
  return json ? { maze: new TextEncoder().encode(json) } : undefined;
}

interface Underway {
  link: string;
  title: string;
  bookmark: object;
}

export function underway(): Underway | undefined {
  try {
    const game = JSON.parse(recall("game") ?? "");
    return game.link.startsWith("#play?") ? game : undefined;
  } catch {
    return undefined;
  }
}

export function keepGame(values: Values, title: string, bookmark?: object) {
  remember(
    "game",
    bookmark ? JSON.stringify({ link: linkTo("play", values), title, bookmark }) : "",
  );
}

export function bookmarkOf(values: Values) {
  const game = underway();
  return game?.link === linkTo("play", values) ? game.bookmark : undefined;
}
