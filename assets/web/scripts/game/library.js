// The saved games, as the home page and a set's page list them.

import { GAME_KEY, keysIn, readByName } from "./saved.js";

/**
 * @typedef {object} Progress
 * @property {string} [grid] a classic puzzle's 81 clues
 * @property {number} empty how many cells the puzzle leaves to fill
 * @property {number[]} entries
 * @property {boolean} isBegun
 * @property {boolean} isFinished
 * @property {number} seconds
 * @property {string} path its page's route
 * @property {string} title of that page, or empty if the game was saved without one
 * @property {number} saved the time of the last save, or 0
 */

/**
 * Returns undefined if there is no such game, or if storage is blocked.
 * @param {() => Storage} storage
 * @param {string} name the puzzle's, followed by `:position` for a shared position
 * @returns {Progress | undefined}
 */
export function progressOf(storage, name) {
  try {
    const found = /^(\d{81}|v\w+)(:\w+)?$/.test(name) && readByName(storage(), name);
    if (!found) return;
    const [{ marks, tally }, { path = "", title, saved, empty = 0 }] = [found.state, found.listing];
    const plain = found.grid ? `/${name.replace(":", "/at/")}` : "/";
    return {
      grid: found.grid,
      empty,
      entries: marks.entries,
      isBegun: [marks.entries, marks.notes, marks.corners].flat().some(Boolean),
      isFinished: tally.finished,
      seconds: tally.seconds,
      path: /^\/[\w~%-][\w~%/-]*$/.test(path) ? path : plain,
      title: typeof title === "string" ? title : "",
      saved: Number(saved) || 0,
    };
  } catch {
    return;
  }
}

/**
 * Returns the saved games, most recent first.
 * @param {() => Storage} storage
 */
export function savedGames(storage) {
  try {
    return keysIn(storage(), GAME_KEY)
      .flatMap((key) => progressOf(storage, key.slice(GAME_KEY.length)) ?? [])
      .sort((a, b) => b.saved - a.saved);
  } catch {
    return [];
  }
}

/** @param {Progress} game */
export const isUnfinished = (game) => game.isBegun && !game.isFinished;
