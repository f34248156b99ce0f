// The undo history. Each move is stored as the bits that it flipped.

import { CELLS, bit } from "./cells.js";
import { LAYERS, marksOf } from "./marks.js";

/**
 * @typedef {import("./marks.js").Marks} Marks
 * @typedef {object} Change
 * @property {number[]} flips pairs of a place, which is 81 × layer + cell, and the bits flipped there
 * @property {import("./state.js").Tally} [tally] for a restart, the tally before it
 */

/**
 * @param {Marks} before
 * @param {Marks} after
 */
export const flipsBetween = (before, after) =>
  LAYERS.flatMap((layer, index) =>
    CELLS.flatMap((cell) => {
      const flipped = before[layer][cell] ^ after[layer][cell];
      return flipped ? [81 * index + cell, flipped] : [];
    }),
  );

/**
 * Applies a change. It is an XOR, so the same call both undoes and redoes it.
 * @param {Marks} marks
 * @param {Change} change
 */
export function applyChange(marks, { flips }) {
  const other = { ...marks };
  for (let at = 0; at < flips.length; at += 2) {
    const layer = LAYERS[Math.floor(flips[at] / 81)];
    if (other[layer] === marks[layer]) other[layer] = [...marks[layer]];
    other[layer][flips[at] % 81] ^= flips[at + 1];
  }
  return other;
}

/**
 * Returns `marks`, then the board after each change, applying them from the last to the first.
 * @param {Marks} marks
 * @param {Change[]} changes
 */
export const boardsThrough = (marks, changes) => [
  marks,
  ...[...changes].reverse().map((change) => (marks = applyChange(marks, change))),
];

/**
 * Replays on `marks` the move that turned `before` into `after`.
 * @param {Marks} marks
 * @param {Marks} before
 * @param {Marks} after
 */
export const replayed = (marks, before, after) =>
  marksOf((layer, cell) => {
    const flipped = before[layer][cell] ^ after[layer][cell];
    const mask = flipped && layer === "entries" ? 15 : flipped;
    return (marks[layer][cell] & ~mask) | (after[layer][cell] & mask);
  });

/**
 * Returns the latest board without a mistake. A mistake is a wrong digit, or a cell's answer
 * removed from its notes.
 * @param {{ marks: Marks, past: Change[] }} game
 * @param {number[]} solution
 * @param {boolean} isStrict whether notes that never held the answer count as a mistake too
 */
export function beforeMistakes({ marks, past }, solution, isStrict) {
  const [first, ...later] = boardsThrough(marks, past).reverse();
  let [clean, before] = [first, first];
  const mistakes = new Set();
  for (const now of later) {
    for (const cell of CELLS) {
      const [entry, answer] = [now.entries[cell], solution[cell]];
      /** @param {Marks} marks */
      const hasAnswer = (marks) => (marks.notes[cell] | marks.coveredNotes[cell]) & bit(answer);
      const isRight = entry ? entry === answer : hasAnswer(now) || !now.notes[cell];
      const areNotesDamaged = isStrict ? now.notes[cell] !== before.notes[cell] : hasAnswer(before);
      const isNew = entry ? entry !== before.entries[cell] : areNotesDamaged;
      if (isRight) mistakes.delete(cell);
      else if (isNew) mistakes.add(cell);
    }
    if (!mistakes.size) clean = now;
    before = now;
  }
  return clean;
}
