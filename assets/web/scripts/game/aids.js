// The help that is not counted by number: two settings, and the pages that give the answer away.

import { CELLS } from "./cells.js";

/**
 * @typedef {import("./state.js").Game} Game
 * @typedef {(typeof AIDS)[number]} Aid
 */

/** Saved games hold these names. */
export const AIDS = /** @type {const} */ (["solution", "walkthrough", "auto_check", "digit_first"]);
export const SEEN_KEY = "sudolink:seen:";

/** @type {(game: Game, ...aids: string[]) => void} */
export function useAids({ tally }, ...aids) {
  if (!tally.finished) tally.aids = AIDS.filter((it) => [...tally.aids, ...aids].includes(it));
}

/**
 * Which of a puzzle's answer pages this browser has shown.
 * @param {() => Storage} storage
 * @param {string} name the puzzle's
 */
export function seenPages(storage, name) {
  try {
    return (
      storage()
        .getItem(SEEN_KEY + name)
        ?.split(" ") ?? []
    );
  } catch {
    return [];
  }
}

/**
 * It has a key of its own, since it may come before the game, and holds for every position.
 * @param {() => Storage} storage
 * @param {string} name the puzzle's
 * @param {string} page
 */
export function rememberSeen(storage, name, page) {
  try {
    storage().setItem(SEEN_KEY + name, [...new Set([...seenPages(storage, name), page])].join(" "));
  } catch {
    // Without storage, the game does not outlast the visit to that page either.
  }
}

/**
 * Crosses out the wrong digits, if the player has asked for that.
 * @param {Game} game
 */
export function checkEntries(game) {
  const { settings, solution, marks, start } = game;
  if (!settings.autoCheck || !solution) return;
  for (const cell of CELLS.filter((cell) => marks.entries[cell])) {
    const isWrong = marks.entries[cell] !== solution[cell];
    if (isWrong && game.wrong[cell] !== marks.entries[cell]) {
      game.wrong[cell] = marks.entries[cell];
      game.isDirty = true;
    }
    if (isWrong || !start.entries[cell]) useAids(game, "auto_check");
  }
}
