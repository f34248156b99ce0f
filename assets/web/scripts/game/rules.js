// A puzzle's geometry and rules, as the game needs them. The server gives those of a variant.

import { ALL_DIGITS, CELLS, bit, boxOf, columnOf, rowOf } from "./cells.js";

/**
 * A smaller grid takes the top left of the 81 cells, so a cell has one number at any size.
 * @typedef {object} Rules
 * @property {number} size
 * @property {number[]} cells those that the grid has
 * @property {number[]} digits for each cell, a set that holds all that it can take
 * @property {number[]} [fitting] for each cell, the set that a variant's rules allow beside the clues
 * @property {number[][]} peers for each cell, the others that cannot hold its digit
 * @property {number[][]} housePeers those in its row, column and region
 * @property {number[][]} regionPeers those in its region
 * @property {(digits: number[]) => number[]} broken the cells that break a rule other than by a repeat
 */

/** @param {number} size */
export const allDigits = (size) => ALL_DIGITS >> (9 - size);

/**
 * @param {number} size
 * @param {number[][]} regions
 * @param {number[][]} [groups] further sets of cells in which no digit repeats
 * @returns {Rules}
 */
export function newRules(size, regions, groups = []) {
  const cells = CELLS.filter((cell) => rowOf(cell) < size && columnOf(cell) < size);
  const houses = [...[rowOf, columnOf].flatMap((place) => groupBy(cells, place)), ...regions];
  return {
    size,
    cells,
    digits: CELLS.map((cell) => (cells.includes(cell) ? allDigits(size) : 0)),
    peers: peersIn([...houses, ...groups]),
    housePeers: peersIn(houses),
    regionPeers: peersIn(regions),
    broken: () => [],
  };
}

/** @type {(cells: number[], place: (cell: number) => number) => number[][]} */
const groupBy = (cells, place) =>
  CELLS.slice(0, 9).map((index) => cells.filter((cell) => place(cell) === index));

/** @param {number[][]} groups */
function peersIn(groups) {
  const peers = CELLS.map(() => new Set());
  for (const group of groups) {
    for (const cell of group) group.forEach((other) => other !== cell && peers[cell].add(other));
  }
  return peers.map((set) => /** @type {number[]} */ ([...set]));
}

export const BOXES = groupBy(CELLS, boxOf);
export const CLASSIC = newRules(9, BOXES);

/**
 * The digits that some cells hold.
 * @type {(digits: number[], cells: number[]) => number}
 */
export const heldIn = (digits, cells) => cells.reduce((set, cell) => set | bit(digits[cell]), 0);

/**
 * Turns a value for each of the grid's cells into one for each of the 81.
 * @type {(rules: Rules, values: number[]) => number[]}
 */
export const spread = ({ cells }, values) => CELLS.map((cell) => values[cells.indexOf(cell)] ?? 0);
