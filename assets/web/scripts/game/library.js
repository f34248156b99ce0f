// The saved games, as the home page and a set's page list them.

import { GAME_KEY, TIME_KEY, attempt, keysIn, readByName } from "./saved.js";

/**
 * @typedef {object} Progress
 * @property {string} name
 * @property {string} [grid] a classic puzzle's 81 clues
 * @property {number} empty how many cells the puzzle leaves to fill
 * @property {number[]} entries
 * @property {boolean} isBegun
 * @property {boolean} isFinished
 * @property {number} seconds
 * @property {string} path its page's route
 * @property {import("./saved.js").About} [about] an earlier release saved none
 * @property {number} saved the time of the last save, or 0
 */

/**
 * Returns undefined if there is no such game, or if storage is blocked.
 * @param {() => Storage} storage
 * @param {string} name the puzzle's, followed by `:position` for a shared position
 * @returns {Progress | undefined}
 */
export function progressOf(storage, name) {
  const found = isName(name) && attempt(() => readByName(storage(), name));
  if (!found) return;
  const { marks, tally } = found.state;
  return {
    ...found.listing,
    name,
    grid: found.grid,
    entries: marks.entries,
    isBegun: [marks.entries, marks.notes, marks.corners].flat().some(Boolean),
    isFinished: tally.finished,
    seconds: tally.seconds,
  };
}

/** Whether a game can have this name. */
export const isName = (/** @type {string} */ name) => /^(\d{81}|v\w+)(:\w+)?$/.test(name);

/** @param {() => Storage} storage */
export const gameNames = (storage) =>
  attempt(() => keysIn(storage(), GAME_KEY).map((key) => key.slice(GAME_KEY.length))) ?? [];

/**
 * The games that are begun and not solved, most recent first.
 * @param {() => Storage} storage
 */
export const unfinishedGames = (storage) =>
  gameNames(storage)
    // Reading a game replays its history, which is too slow for hundreds that are solved.
    .filter((name) => !attempt(() => JSON.parse(storage().getItem(GAME_KEY + name) ?? "").finished))
    .flatMap((name) => progressOf(storage, name) ?? [])
    .filter((game) => game.isBegun && !game.isFinished)
    .sort((a, b) => b.saved - a.saved);

/**
 * Removes a game, and returns a function that puts it back.
 * @param {Storage} storage
 * @param {string} name
 */
export function removeGame(storage, name) {
  const items = [GAME_KEY + name, TIME_KEY + name].map((key) => [key, storage.getItem(key) ?? ""]);
  for (const [key] of items) storage.removeItem(key);
  // Another tab may have saved the game again since.
  return () =>
    items.forEach(([key, text]) => text && !storage.getItem(key) && storage.setItem(key, text));
}
