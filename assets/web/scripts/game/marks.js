// What a player writes on the board. This knows the rules, but solves nothing.

import { ALL_DIGITS, CELLS, bit, seenFrom } from "./cells.js";

/**
 * Each layer has a number for each cell: a digit or 0 in `entries`, and a bit set in the others. A
 * covered mark is one that a peer's entry cleared. It comes back when that entry is erased.
 * @typedef {"entries" | "notes" | "corners" | "colours" | "coveredNotes" | "coveredCorners"} Layer
 * @typedef {Record<Layer, number[]>} Marks
 * @typedef {{ clues: number[], marks: Marks }} Board
 */

/**
 * Saved games refer to layers by index, so this order must not change.
 * @type {Layer[]}
 */
export const LAYERS = ["entries", "notes", "corners", "colours", "coveredNotes", "coveredCorners"];
const COVERED = /** @type {const} */ ({ notes: "coveredNotes", corners: "coveredCorners" });

/** @param {(layer: Layer, cell: number) => number} value */
export const marksOf = (value) =>
  /** @type {Marks} */ (
    Object.fromEntries(LAYERS.map((layer) => [layer, CELLS.map((cell) => value(layer, cell))]))
  );

/**
 * Builds the marks of a link's position. It has no history, so every entry is assumed to have
 * cleared its digit from its peers' notes.
 * @param {number[]} clues
 * @param {number[]} entries
 * @param {number[]} notes
 */
export function givenMarks(clues, entries, notes) {
  const marks = { ...marksOf(() => 0), entries, notes };
  for (const cell of CELLS.filter((cell) => notes[cell])) {
    marks.coveredNotes[cell] = seenFrom(entries, cell) & ~seenFrom(clues, cell) & ~notes[cell];
  }
  return marks;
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
  const digits = digitsOn(board);
  return CELLS.map((cell) => (digits[cell] ? 0 : ALL_DIGITS & ~seenFrom(digits, cell)));
}

/** @param {Board} board */
export function clashing(board) {
  const digits = digitsOn(board);
  return CELLS.filter((cell) => seenFrom(digits, cell) & bit(digits[cell]));
}

/** @param {Board} board */
export const isFull = (board) => digitsOn(board).every(Boolean);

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
    const [seen, cleared] = [seenFrom(digits, other), seenFrom(written, other)];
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
  marks[layer][cell] = set;
  // Emptying a cell drops its covered marks too, since one that came back alone would look like a
  // single.
  if (layer === "notes" || layer === "corners") marks[COVERED[layer]][cell] &= set && ~set;
}

/**
 * Gives these empty cells all their plain candidates as notes.
 * @param {Board} board
 * @param {number[]} cells
 */
export function writePlainNotes(board, cells) {
  const { clues, marks } = board;
  const plain = plainCandidates(board);
  for (const cell of cells) {
    marks.notes[cell] = plain[cell];
    marks.coveredNotes[cell] = ALL_DIGITS & ~seenFrom(clues, cell) & ~plain[cell];
  }
}

/**
 * Those of these cells that have neither a digit nor notes.
 * @param {Board} board
 * @param {number[]} cells
 */
export const unnoted = ({ clues, marks }, cells) =>
  cells.filter((cell) => !clues[cell] && !marks.entries[cell] && !marks.notes[cell]);
