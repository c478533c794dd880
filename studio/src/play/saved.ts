/** The games that are under way. Each is stored by itself, so that no tab writes over another's. */

import { go } from "../address";
import { askForPersistence, forget, listNames, recall, remember, unkept } from "../storage";

/** As `SavedGame` in Python. One with no bookmark is not begun, and is kept only for its link. */
export interface SavedGame {
  name: string;
  title?: string;
  maze?: string;
  bookmark?: { seconds: number; steps_taken: number; has_peeked: boolean };
  moves?: number;
  clock?: string;
  played?: number;
  formerly?: string;
}

/** Characters of storage that a new game must leave, so that stars and moves can still be saved. */
const SPARE = 100_000;

export const keyOf = (name: string) => `game ${name}`;

export function recallGame(name: string): SavedGame | undefined {
  try {
    const game = JSON.parse(recall(keyOf(name)) ?? "");
    return game.name === name ? game : undefined;
  } catch {
    return undefined;
  }
}

/** The latest first. */
export const listGames = () =>
  listNames(keyOf(""))
    .flatMap((key) => recallGame(key.slice(keyOf("").length)) ?? [])
    .sort((one, other) => (other.played ?? 0) - (one.played ?? 0));

export const listUnfinished = () => listGames().filter((game) => game.bookmark);

export function keepGame(game: SavedGame) {
  const key = keyOf(game.name);
  const isNew = !recall(key) || unkept.peek().includes(key);
  remember(key, JSON.stringify(game), isNew ? SPARE : 0);
  if (game.bookmark) askForPersistence();
}

export const forgetGame = (name: string) => forget(keyOf(name));

/** Keeps the maze alone, so that its link opens after a reload. The last such maze makes way. */
export function keepUnbegun({ name, title, maze, formerly }: SavedGame) {
  if (!maze) return forgetGame(name);
  for (const other of listGames()) if (!other.bookmark) forgetGame(other.name);
  keepGame({ name, title, maze, formerly });
}

/** Of two games in one maze, the one that has been played further stays. */
export function mergeGames(games: SavedGame[]) {
  const stepsOf = (game?: SavedGame) => game?.bookmark?.steps_taken ?? -1;
  for (const game of games) {
    const known = recallGame(game.name);
    keepGame(
      known && stepsOf(known) >= stepsOf(game) ? { ...game, ...known } : { ...known, ...game },
    );
  }
}

/** Mazes on their way from another part, as JSON, until Play has named them. */
export const brought = new Map<string, string>();

/** Plays a maze that no link can hold. */
export function playOwn(json: string) {
  const own = `new-${Date.now().toString(36)}`;
  brought.clear();
  brought.set(own, json);
  go("play", { own });
}
