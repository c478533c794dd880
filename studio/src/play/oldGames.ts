/** The first studio stored its games as links, under "games", and one maze under "maze". */

import { ask } from "../engine";
import { forget, recall, remember, unkept } from "../storage";
import { keyOf, mergeGames, type SavedGame } from "./saved";

let migration: Promise<boolean> | undefined;

/** Settles once they are saved games, and says whether any was too damaged for that. */
export function migrateGames() {
  migration ??= migrate().finally(() => {
    migration = undefined;
  });
  return migration;
}

async function migrate() {
  const old = { games: recall("games") ?? "", maze: recall("maze") ?? "" };
  if (!old.games && !old.maze) return false;
  const { games, damaged } = await ask<{ games: SavedGame[]; damaged: boolean }>("migrate", old);
  mergeGames(games);
  // Until the new are safely stored, the old stay.
  if (games.some(({ name }) => unkept.peek().includes(keyOf(name)))) return damaged;
  for (const [name, value] of Object.entries(old)) {
    forget(name);
    if (damaged) remember(`damaged ${name}`, value);
  }
  return damaged;
}
