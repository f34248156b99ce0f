// What a player writes on the board. This knows the rules, but solves nothing.

import { CELLS, bit } from "./cells.js";
import { heldIn } from "./rules.js";

/**
 * Each layer has a number for each cell: a digit or 0 in `entries`, and a bit set in the others. A
 * covered mark is one that a peer's entry cleared. It comes back when that entry is erased.
 * `listed` is 1 where the notes began as all the cell's candidates, so that what they lack was removed.
 * @typedef {(typeof LAYERS)[number]} Layer
 * @typedef {Record<Layer, number[]>} Marks
 * @typedef {{ rules: import("./rules.js").Rules, clues: number[] }} Puzzle
 * @typedef {Puzzle & { marks: Marks }} Board
 */

/** Saved games refer to layers by index, so this order must not change. */
export const LAYERS = /** @type {const} */ ([
  "entries",
  "notes",
  "corners",
  "colours",
  "coveredNotes",
  "coveredCorners",
  "listed",
]);
const COVERED = /** @type {const} */ ({ notes: "coveredNotes", corners: "coveredCorners" });

/** @param {(layer: Layer, cell: number) => number} value */
export const marksOf = (value) =>
  /** @type {Marks} */ (
    Object.fromEntries(LAYERS.map((layer) => [layer, CELLS.map((cell) => value(layer, cell))]))
  );

/**
 * Builds the marks of a link's position. It has no history, so every entry is assumed to have
 * cleared its digit from its peers' notes.
 * @param {Puzzle} puzzle
 * @param {number[]} entries
 * @param {number[]} notes
 */
export function givenMarks({ rules, clues }, entries, notes) {
  const marks = { ...marksOf(() => 0), entries, notes };
  for (const cell of CELLS.filter((cell) => notes[cell])) {
    marks.coveredNotes[cell] = coveredByEntries({ rules, clues, marks }, cell) & ~notes[cell];
  }
  return withListed({ rules, clues, marks });
}

/**
 * The digits that only the player's entries rule out of a cell.
 * @type {(board: Board, cell: number) => number}
 */
const coveredByEntries = ({ rules: { peers }, clues, marks }, cell) =>
  heldIn(marks.entries, peers[cell]) & ~heldIn(clues, peers[cell]);

/**
 * For notes whose history is unknown: they are all listed if they look complete, and else none is.
 * @param {Board} board
 * @returns {Marks}
 */
export function withListed(board) {
  const isComplete = hasEveryNote(board);
  return { ...board.marks, listed: board.marks.notes.map((set) => (isComplete && set ? 1 : 0)) };
}

/**
 * Whether every empty cell has a note, and so has every digit that a box lacks.
 * @param {Board} board
 */
export function hasEveryNote(board) {
  const [digits, plain, { notes }] = [digitsOn(board), plainCandidates(board), board.marks];
  return CELLS.every((cell) => {
    const box = board.rules.regionPeers[cell].filter((peer) => !digits[peer]);
    const unnoted = box.reduce((set, peer) => set & ~notes[peer], plain[cell] & ~notes[cell]);
    const isWhole = board.rules.regionPeers[cell].length === board.rules.size - 1;
    return !plain[cell] || (notes[cell] && !(isWhole && unnoted));
  });
}

/**
 * The clues and the entries together.
 * @param {Board} board
 */
export const digitsOn = ({ clues, marks }) =>
  clues.map((clue, cell) => clue || marks.entries[cell]);

/**
 * For each empty cell, the digits that no peer holds.
 * @param {Board} board
 */
export function plainCandidates(board) {
  const [digits, { peers }] = [digitsOn(board), board.rules];
  return board.rules.digits.map((all, cell) =>
    digits[cell] ? 0 : all & ~heldIn(digits, peers[cell]),
  );
}

/** @param {Board} board */
export function clashing(board) {
  const [digits, { peers, broken }] = [digitsOn(board), board.rules];
  const repeats = CELLS.filter((cell) => heldIn(digits, peers[cell]) & bit(digits[cell]));
  return [...repeats, ...broken(digits)];
}

/** @type {(board: Board, before: number[]) => boolean} */
export const hasNewCorners = ({ marks }, before) =>
  marks.corners.some((set, cell) => set & ~before[cell]);

/** @param {Board} board */
export const isFull = ({ rules, clues, marks }) =>
  rules.cells.every((cell) => clues[cell] || marks.entries[cell]);

/**
 * The puzzle has one solution, so a full grid without a clash is it.
 * @param {Board} board
 */
export const isSolved = (board) => isFull(board) && !clashing(board).length;

/**
 * Writes a digit, or 0 for none, and clears it from the marks that see it.
 * @param {Board} board
 * @param {number} cell
 * @param {number} digit
 */
export function writeEntry(board, cell, digit) {
  const { marks } = board;
  marks.entries[cell] = digit;
  const digits = digitsOn(board);
  const written = CELLS.map((other) => (other === cell ? digit : 0));
  for (const other of CELLS) {
    const [seen, cleared] = [digits, written].map((it) => heldIn(it, board.rules.peers[other]));
    for (const layer of /** @type {const} */ (["notes", "corners"])) {
      const [shown, covered] = [marks[layer][other], marks[COVERED[layer]][other]];
      const hidden = (covered & seen) | (shown & cleared);
      marks[COVERED[layer]][other] = hidden;
      marks[layer][other] = (shown | covered) & ~hidden;
    }
  }
}

/**
 * Replaces a cell's notes, corner marks or colours.
 * @param {Board} board
 * @param {Exclude<Layer, "entries">} layer
 * @param {number} cell
 * @param {number} set
 */
export function writeSet({ marks }, layer, cell, set) {
  if (layer === "notes" && !(set && marks.notes[cell])) marks.listed[cell] = 0;
  marks[layer][cell] = set;
  // Emptying a cell drops its covered marks too, since one that came back alone would look like a
  // single.
  if (layer === "notes" || layer === "corners") marks[COVERED[layer]][cell] &= set && ~set;
}

/**
 * Takes a note out, with the corner mark that underlines it.
 * @param {Board} board
 * @param {number} cell
 * @param {number} digit
 */
export function removeNote(board, cell, digit) {
  for (const layer of /** @type {const} */ (["notes", "corners"])) {
    if (board.marks[layer][cell] & bit(digit))
      writeSet(board, layer, cell, board.marks[layer][cell] & ~bit(digit));
  }
}

/**
 * Gives an empty cell all its candidates as notes.
 * @param {Board} board
 * @param {number} cell
 * @param {number} set
 */
export function writeList(board, cell, set) {
  const [{ marks }, covered] = [board, coveredByEntries(board, cell)];
  // A cell that is listed already keeps its removals when a peer's entry is erased.
  if (set !== marks.notes[cell] || !marks.listed[cell]) marks.coveredNotes[cell] = covered & ~set;
  marks.notes[cell] = set;
  marks.listed[cell] = 1;
}
