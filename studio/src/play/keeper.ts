/** Saves one tab's game. Another tab may have the same game open, and may have played on. */

import { recall } from "../storage";
import type { Frame } from "./frames";
import { keepGame, keepUnbegun, keyOf, recallGame, type SavedGame } from "./saved";

/** All of a bookmark but its clock, and its set of visited cells, which has no fixed order. */
const placeOf = ({ bookmark }: SavedGame) =>
  JSON.stringify({ ...bookmark, seconds: undefined, visited: undefined });

export class Keeper {
  private stored?: string; // as this tab last read or wrote it

  constructor(public game: SavedGame) {}

  get isBegun() {
    return !!this.game.bookmark;
  }

  /** Whether another tab has left the game somewhere else. */
  get isBehind() {
    return !this.isInStep && !!recallGame(this.game.name)?.bookmark;
  }

  private get isInStep() {
    return recall(keyOf(this.game.name)) === this.stored;
  }

  read() {
    const stored = recallGame(this.game.name);
    if (stored?.bookmark) this.game = stored;
    this.stored = recall(keyOf(this.game.name));
    return this.game;
  }

  /** A move is written at once. The mere passing of time is not, so an idle tab writes nothing. */
  noteFrame({ bookmark, moves, clock, isSolving }: Frame, title?: string) {
    if (!bookmark) return;
    const before = this.game;
    this.game = { ...before, title, clock, bookmark: bookmark as SavedGame["bookmark"] };
    if (!isSolving) this.game.moves = moves;
    if (placeOf(before) !== placeOf(this.game)) this.write();
  }

  /** For when the player leaves. */
  saveClock() {
    if (this.isBegun && this.isInStep && recallGame(this.game.name)?.bookmark) this.write();
  }

  /** For a game that is won, or is to start again. */
  end() {
    this.game = { ...this.game, bookmark: undefined };
    keepUnbegun(this.game);
  }

  private write() {
    keepGame({ ...this.game, played: Date.now() });
    this.stored = recall(keyOf(this.game.name));
  }
}
