// Passes a game to another page in the URL fragment, for when the two share no usable storage.

import { boardsThrough, flipsBetween } from "./history.js";
import { isSolved } from "./marks.js";
import { readSaved, writeSaved } from "./saved.js";
import { change, newTally } from "./state.js";

/**
 * @typedef {import("./state.js").Game} Game
 * @typedef {import("./state.js").SavedGame} SavedGame
 */

const PREFIX = "#game=";
/** Limits the undo history, so that the URL is short enough for every browser. */
const MAX_CHANGES = 1000;

/**
 * Returns the fragment, or an empty string if the game has not begun.
 * @param {Game} game
 */
export function gameFragment(game) {
  if (isUntouched(game) && !game.tally.hints) return "";
  const [past, future] = [game.past, game.future].map((it) => it.slice(-MAX_CHANGES));
  return fragmentOf({ ...game, past, future });
}

/**
 * The fragment that makes a link's position, before any move, the visitor's own game. The time and the help that it
 * took so far are unknown, so its finish claims neither.
 * @param {Game} game
 */
export const adoptionFragment = (game) =>
  fragmentOf({ ...game, tally: { ...newTally(), uncounted: true, untimed: true } });

/** @param {SavedGame} game */
const fragmentOf = (game) => PREFIX + btoa(writeSaved(game, { revision: 0, trail: [] }));

/** @param {Game} game */
const isUntouched = ({ start, marks, past, future }) =>
  !past.length && !future.length && !flipsBetween(start, marks).length;

/** @type {(game: SavedGame, other: SavedGame) => boolean} */
const followsFrom = (game, other) =>
  game.past.length >= other.past.length &&
  boardsThrough(game.marks, game.past).some((marks) => !flipsBetween(marks, other.marks).length);

/**
 * Loads the game in a fragment, and returns whether there was one. If it replaces a different game,
 * one undo brings that game back.
 * @param {Game} game
 * @param {string} fragment
 */
export function importGame(game, fragment) {
  let text;
  try {
    text = fragment.startsWith(PREFIX) ? atob(fragment.slice(PREFIX.length)) : null;
  } catch {
    return false;
  }
  const saved = readSaved(game, text);
  if (typeof saved !== "object") return false;
  const [{ state }, { tally }] = [saved, game];
  if (isUntouched(game) || (followsFrom(state, game) && !followsFrom(game, state))) {
    Object.assign(game, state, { isDirty: true, message: null });
  } else if (!followsFrom(game, state)) {
    game.tally = state.tally;
    if (change(game, (board) => (board.marks = state.marks)))
      game.past[game.past.length - 1].tally = tally;
    game.message = { kind: "note", key: "carried" };
  }
  if (isSolved(game)) game.message = { kind: "solved" };
  return true;
}
