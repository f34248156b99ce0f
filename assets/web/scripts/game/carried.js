// A game that goes to another page in the address's fragment, where storage cannot take it there.

import { boardsAcross, flipsBetween } from "./history.js";
import { isSolved } from "./marks.js";
import { readSaved, writeSaved } from "./saved.js";
import { change } from "./state.js";

/**
 * @typedef {import("./state.js").Game} Game
 * @typedef {import("./state.js").Kept} Kept
 */

const START = "#game=";
/** Keeps an address to a length that every browser takes. */
const MOST_CARRIED = 1000;

/**
 * The fragment, or nothing if the game has not begun.
 * @param {Game} game
 */
export function carried(game) {
  if (isUntouched(game) && !game.tally.hints) return "";
  const [past, future] = [game.past, game.future].map((it) => it.slice(-MOST_CARRIED));
  return START + btoa(writeSaved({ ...game, past, future }, { revision: 0, trail: [] }));
}

/** @param {Game} game */
const isUntouched = ({ start, marks, past, future }) =>
  !past.length && !future.length && !flipsBetween(start, marks).length;

/** @type {(game: Kept, other: Kept) => boolean} */
const followsFrom = (game, other) =>
  game.past.length >= other.past.length &&
  boardsAcross(game.marks, game.past).some((marks) => !flipsBetween(marks, other.marks).length);

/**
 * Takes up the game in a fragment, and tells whether it held one. A different game that is already
 * here stays one undo away.
 * @param {Game} game
 * @param {string} fragment
 */
export function takeCarried(game, fragment) {
  let text;
  try {
    text = fragment.startsWith(START) ? atob(fragment.slice(START.length)) : null;
  } catch {
    return false;
  }
  const saved = readSaved(game.clues, text);
  if (typeof saved !== "object") return false;
  const [{ kept }, { tally }] = [saved, game];
  if (isUntouched(game) || (followsFrom(kept, game) && !followsFrom(game, kept))) {
    Object.assign(game, kept, { isDirty: true, message: null });
  } else if (!followsFrom(game, kept)) {
    game.tally = kept.tally;
    if (change(game, (board) => (board.marks = kept.marks)))
      game.past[game.past.length - 1].tally = tally;
    game.message = { kind: "note", key: "carried" };
  }
  if (isSolved(game)) game.message = { kind: "solved" };
  return true;
}
