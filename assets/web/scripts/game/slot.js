// One game's place in the browser's storage, which other tabs share.
//
// A tab reads before each move, and writes the game only after one. The elapsed time has its own
// key, so that a closing tab can save it without overwriting another tab's move.

import { remainingAdvice } from "./advice.js";
import { seenPages, useAids } from "./aids.js";
import { flipsBetween, replayed } from "./history.js";
import { isSolved } from "./marks.js";
import { RESULT_KEY, addResult, readResult, resultOf } from "./results.js";
import { GAME_KEY, TIME_KEY, TRAIL_LENGTH, attempt, keysIn, readByName } from "./saved.js";
import { newStamp, readSaved, readTime, writeSaved } from "./saved.js";
import { change } from "./state.js";

/**
 * @typedef {import("./state.js").Game} Game
 * @typedef {import("./marks.js").Marks} Marks
 */

export class Slot {
  #storage;
  #backupStorage;
  #name;
  #page;
  /**
   * What this tab last read or wrote.
   * @type {string | null}
   */
  #text = null;
  #isNewerFormat = false;
  /** @type {import("./saved.js").Lineage} */
  #lineage = { revision: 0, trail: [] };
  /** @type {{ stamp: string, revision: number, before: Marks, after: Marks }[]} */
  #written = [];
  #marks;
  /**
   * That of the puzzle's first solve, even if it could not be stored.
   * @type {import("./results.js").Result | undefined}
   */
  result;

  /**
   * A shared position has a slot of its own, so that it never replaces the visitor's game.
   * @param {() => Storage} storage throws where storage is blocked
   * @param {() => Storage} backupStorage the tab's own storage, for a game that cannot be saved
   * @param {Game} game
   * @param {string} [position]
   * @param {import("./saved.js").Listing} [page] how other pages name the game and lead back to it
   */
  constructor(storage, backupStorage, game, position, page) {
    this.#page = { ...page, empty: game.rules.cells.filter((cell) => !game.clues[cell]).length };
    this.#storage = storage;
    this.#backupStorage = backupStorage;
    this.#name = game.name + (position ? `:${position}` : "");
    this.#marks = game.marks;
  }

  /**
   * Loads the saved game, or this tab's backup if that is newer because a save failed.
   * @param {Game} game
   */
  open(game) {
    this.catchUp(game);
    const backup = readSaved(
      game,
      attempt(() => this.#backupStorage().getItem(GAME_KEY + this.#name)) ?? null,
    );
    if (typeof backup !== "object" || backup.lineage.revision <= this.#lineage.revision) return;
    Object.assign(game, backup.state);
    this.save(game);
  }

  /**
   * Loads what other tabs have saved since the last read, and returns whether the board changed.
   * @param {Game} game
   */
  catchUp(game) {
    const [text, { marks }] = [this.#read(GAME_KEY), game];
    const saved = text === this.#text ? undefined : readSaved(game, text);
    if (text !== this.#text) this.#isNewerFormat = saved === "later";
    this.#text = text;
    if (typeof saved === "object") this.#adopt(game, saved.state, saved.lineage);
    game.tally.seconds = Math.max(game.tally.seconds, this.#savedSeconds());
    useAids(game, ...seenPages(this.#storage, game.name));
    if (!flipsBetween(marks, game.marks).length) return false;
    game.question = null;
    game.message = isSolved(game) ? { kind: "solved" } : remainingAdvice(game);
    return true;
  }

  /**
   * @param {Game} game
   * @param {import("./state.js").SavedGame} state
   * @param {import("./saved.js").Lineage} lineage
   */
  #adopt(game, state, lineage) {
    // Two tabs can write at the same time. The one whose save was overwritten replays its moves.
    const lost = this.#written.filter(
      ({ stamp, revision }) =>
        lineage.revision - revision < TRAIL_LENGTH && !lineage.trail.includes(stamp),
    );
    const unsaved = { before: this.#marks, after: game.marks };
    Object.assign(game, state);
    [this.#lineage, this.#written, this.#marks] = [lineage, [], state.marks];
    for (const { before, after } of [...lost, unsaved]) {
      change(game, (board) => (board.marks = replayed(board.marks, before, after)));
    }
  }

  /** @param {Game} game */
  save(game) {
    const stamp = newStamp();
    const revision = this.#lineage.revision + 1;
    const lineage = { revision, trail: [...this.#lineage.trail, stamp].slice(-TRAIL_LENGTH) };
    const write = (/** @type {Game} */ game) => {
      const text = writeSaved(game, lineage, { ...this.#page, saved: Date.now() });
      const saveError = this.#write(GAME_KEY, text);
      if (saveError) return saveError;
      const written = { stamp, revision, before: this.#marks, after: game.marks };
      this.#written = [...this.#written, written].slice(-TRAIL_LENGTH);
      [this.#text, this.#lineage, this.#marks] = [text, lineage, game.marks];
      this.#storage().removeItem(TIME_KEY + this.#name);
      return null;
    };
    let saveError = write(game);
    if (saveError === "full") {
      this.#makeRoom();
      saveError = write(game);
    }
    if (saveError === "full") write({ ...game, past: [], future: [] });
    const key = GAME_KEY + this.#name;
    // The half revision makes the backup win over the last save, which may lack the undo history,
    // but lose to any later save.
    const backup = { revision: this.#lineage.revision + 0.5, trail: [] };
    attempt(() =>
      saveError
        ? this.#backupStorage().setItem(key, writeSaved(game, backup))
        : this.#backupStorage().removeItem(key),
    );
    Object.assign(game, { saveError, isDirty: false });
  }

  /**
   * Stores the result of the first solve, and returns it if there is no room. Call it before `save`,
   * so that the result gets the last room and not the board.
   * @param {Game} game
   */
  keepResult(game) {
    if (this.result) return;
    const saved = game.isDirty ? Date.now() : attempt(() => JSON.parse(this.#text ?? "").saved);
    const text = this.#read(RESULT_KEY);
    const result = readResult(text) ?? resultOf(this.#name, game, { ...this.#page, saved });
    if (!result) return;
    this.result = result;
    // The puzzle may have been solved under a link that did not name its day.
    const learnsDay = this.#page.about?.day && !result.about?.day && readResult(text);
    if (learnsDay || !result.about) result.about = this.#page.about;
    if (text && !learnsDay) return;
    const isFull = () => this.#write(RESULT_KEY, JSON.stringify(result)) === "full";
    if (!isFull()) return;
    this.#makeRoom();
    return isFull() ? result : undefined;
  }

  /** @param {Game} game */
  saveTime({ tally }) {
    if (tally.finished || tally.seconds < this.#savedSeconds() + 1) return;
    this.#write(TIME_KEY, `${tally.seconds.toFixed(1)} ${this.#stamp}`);
  }

  /** Removes the saved game. The next move saves it again. */
  forget() {
    attempt(() => this.#storage().removeItem(GAME_KEY + this.#name));
  }

  /** The other games that have been solved. */
  finishedGames() {
    return keysIn(this.#storage(), GAME_KEY).flatMap((key) => {
      const saved = readByName(this.#storage(), key.slice(GAME_KEY.length));
      return saved?.isSolved && key !== GAME_KEY + this.#name ? [{ key, ...saved }] : [];
    });
  }

  deleteFinishedGames() {
    for (const { key, name, state, listing } of this.finishedGames()) {
      this.#storage().removeItem(key);
      attempt(() => addResult(this.#storage(), resultOf(name, state, listing)));
    }
  }

  /** Frees space by dropping solved games' undo history and the times of unplayed puzzles. */
  #makeRoom() {
    const storage = this.#storage();
    for (const key of keysIn(storage, TIME_KEY)) {
      if (!storage.getItem(key.replace(TIME_KEY, GAME_KEY))) storage.removeItem(key);
    }
    for (const { key, name, state, lineage, listing } of this.finishedGames()) {
      if (!state.past.length) continue;
      storage.setItem(key, writeSaved({ ...state, past: [], future: [] }, lineage, listing));
      attempt(() => addResult(storage, resultOf(name, state, listing)));
    }
  }

  get #stamp() {
    return this.#lineage.trail.at(-1) ?? "";
  }

  #savedSeconds() {
    return readTime(this.#read(TIME_KEY), this.#lineage);
  }

  /** @param {string} prefix */
  #read(prefix) {
    return attempt(() => this.#storage().getItem(prefix + this.#name)) ?? null;
  }

  /**
   * @param {string} prefix
   * @param {string} text
   * @returns {Game["saveError"]}
   */
  #write(prefix, text) {
    if (this.#isNewerFormat) return "blocked";
    try {
      this.#storage().setItem(prefix + this.#name, text);
      return null;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      return isFull ? "full" : "blocked";
    }
  }
}
