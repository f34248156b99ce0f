// A variant as the server describes it, in templates/src/variant/data.rs.

import { BOXES, heldIn, newRules } from "../game/rules.js";
import { brokenCells } from "./clashes.js";

/**
 * @typedef {{ cells: number[], sum: number, sets: number[] }} Cage
 * `sets` are those that make its sum.
 *
 * @typedef {object} Variant
 * @property {string} name in the browser's storage
 * @property {number} size
 * @property {boolean} isProved
 * @property {number[]} digits for each cell, the set that makes no clash with the clues
 * @property {number[][] | null} regions null for the classic boxes
 * @property {number[][]} groups further sets of cells in which no digit repeats
 * @property {import("./clashes.js").Constraint[]} constraints
 * @property {Cage[]} cages those that have a sum
 * @property {string[]} labels for each cell, its marks in words
 * @property {number[][]} spots for each sentence of the rules, the cells that it is about
 * @property {Record<string, string>} words strings that replace or add to the page's
 */

/**
 * The filled cells of the cages whose digits are in none of their sets.
 * @type {(cages: Cage[], board: number[]) => number[]}
 */
const brokenCages = (cages, board) =>
  cages.flatMap(({ cells, sets }) => {
    const held = heldIn(board, cells);
    return sets.every((set) => held & ~set) ? cells.filter((cell) => board[cell]) : [];
  });

/** @param {Variant} variant */
export const rulesOf = ({ size, digits, regions, groups, constraints, cages }) => ({
  ...newRules(size, regions ?? BOXES, groups),
  fitting: digits,
  broken: (/** @type {number[]} */ board) => [
    ...brokenCells(constraints, size, board),
    ...brokenCages(cages, board),
  ],
});
