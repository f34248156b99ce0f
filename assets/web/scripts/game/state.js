// The one state of a game. Moves change it, and views read it. Nothing in this folder needs a DOM.

import { CELLS } from "./cells.js";
import { flipsBetween } from "./history.js";
import { isSolved, marksOf } from "./marks.js";

/**
 * @typedef {import("./marks.js").Marks} Marks
 * @typedef {import("./history.js").Change} Change
 * @typedef {"digits" | "notes" | "corners" | "colours"} Mode
 *
 * @typedef {object} Tally The statistics that are shown when the puzzle is solved.
 * @property {number} seconds
 * @property {number} hints
 * @property {number} checks
 * @property {import("./aids.js").Aid[]} aids the other help that was used
 * @property {boolean} uncounted whether the game began before help was counted
 * @property {true} [untimed] set if it began elsewhere, so that the clock holds only a part of its time
 * @property {boolean} finished whether it has been solved; nothing is counted after that
 *
 * @typedef {object} SavedGame The part of a game that is saved.
 * @property {Marks} marks
 * @property {Change[]} past
 * @property {Change[]} future
 * @property {Tally} tally
 * @property {boolean} paused
 * @property {number[]} wrong for each cell, the last entry that a check found wrong there, or 0
 *
 * @typedef {{ kind: "note", key: string, cell?: number } | { kind: "restart" | "stuck" | "solved" |
 *   "unsaved" | "waiting" | "no-tab" | "found" } | import("./advice.js").Advice} Message
 *
 * @typedef {object} Session The part that lasts as long as the page.
 * @property {string} name the puzzle's, in storage
 * @property {import("./rules.js").Rules} rules
 * @property {number[]} clues
 * @property {boolean} isProved whether the site knows the one solution, and so can check and hint
 * @property {Marks} start what the link holds
 * @property {boolean} isShared whether that is someone's position
 * @property {boolean} isWaiting whether the clock waits for a move, as an embed's does
 * @property {number[]} selection the last cell has the focus
 * @property {number} highlightedDigit a digit to highlight in place of the selected cell's; with
 * the setting `digitFirst`, a tap writes it
 * @property {Mode} mode
 * @property {import("./settings.js").Settings} settings
 * @property {Message | null} message
 * @property {import("./hints.js").Question | null} question what the server is being asked
 * @property {string} counted the last question that was counted, so that a repeat is not
 * @property {number[]} [solution] fetched only for help that needs it
 * @property {import("./practice.js").Practice} [practice] the step to find, on a practice position
 * @property {boolean} [hasFound] whether that step has been made
 * @property {boolean} isDirty whether more than the time has changed since the last save
 * @property {"blocked" | "full" | null} saveError why the last save failed
 *
 * @typedef {SavedGame & Session} Game
 */

/** Far more than a game takes, and a bound on what is saved. */
const MAX_CHANGES = 5000;

/** @returns {Tally} */
export const newTally = () => ({
  seconds: 0,
  hints: 0,
  checks: 0,
  aids: [],
  uncounted: false,
  finished: false,
});

/**
 * @param {Pick<Session, "name" | "rules" | "clues" | "isProved" | "start" | "isShared" | "settings" | "practice">} given
 * @returns {Game}
 */
export const newGame = (given) => ({
  ...given,
  marks: given.start,
  past: [],
  future: [],
  tally: newTally(),
  paused: false,
  isWaiting: false,
  selection: [],
  highlightedDigit: 0,
  mode: given.practice?.eliminations.length ? "notes" : "digits",
  message: null,
  question: null,
  counted: "",
  wrong: CELLS.map(() => 0),
  isDirty: false,
  saveError: null,
});

/**
 * Makes one move that can be undone, if it changes anything.
 * @param {Game} game
 * @param {(board: import("./marks.js").Board) => void} edit
 */
export function change(game, edit) {
  const board = { ...game, marks: marksOf((layer, cell) => game.marks[layer][cell]) };
  edit(board);
  const flips = flipsBetween(game.marks, board.marks);
  if (!flips.length) return false;
  game.past = [...game.past, { flips }].slice(-MAX_CHANGES);
  game.future = [];
  setMarks(game, board.marks);
  return true;
}

/**
 * @param {Game} game
 * @param {Marks} marks
 */
export function setMarks(game, marks) {
  Object.assign(game, { marks, isDirty: true, question: null });
  if (isSolved(game)) game.tally.finished = true;
}

/** @param {Game} game */
export const isRunning = (game) =>
  !game.isWaiting && !game.paused && !game.tally.finished && !isSolved(game);

/**
 * Whether this is a shared position that the player has since changed.
 * @param {Game} game
 */
export const isPlayedOn = (game) =>
  game.isShared && !game.practice && flipsBetween(game.start, game.marks).length > 0;
