// Which filled cells break a constraint. `Constraint::clashes` in Rust says the same of a link's.

import { bit } from "../game/cells.js";

/**
 * Each takes its cells' digits, with 0 for none, and tells which of them are at fault.
 * @typedef {(digits: number[], numbers: number[], size: number) => boolean[]} Check
 * @typedef {[kind: keyof typeof CHECKS, cells: number[], numbers: number[]]} Constraint
 */

/** @type {(digits: number[], isBroken: boolean | number) => boolean[]} */
const allIf = (digits, isBroken) => digits.map(() => Boolean(isBroken));
/** @param {number[]} values */
const sumOf = (values) => values.reduce((sum, value) => sum + value, 0);

/** @satisfies {Record<string, Check>} */
const CHECKS = {
  oneOf: ([digit], [set]) => [!(set & bit(digit))],

  pair: (digits, table) => {
    const [a, b] = digits;
    return allIf(digits, a && b && !(table[a - 1] & bit(b)));
  },

  sum(digits, [total, ...factors], size) {
    const [least, most] = [Math.min, Math.max].map((bound) =>
      sumOf(digits.map((it, at) => bound((it || 1) * factors[at], (it || size) * factors[at]))),
    );
    return allIf(digits, total < least || total > most);
  },

  // What a digit has to spare over its place on the line can only grow.
  rising: (digits, _, size) =>
    digits.map((digit, at) => {
      const spare = digit - at - 1;
      if (spare < 0 || spare > size - digits.length) return true;
      return digits.some((other, to) => other && (to - at) * (other - to - 1 - spare) < 0);
    }),

  run: (digits) => digits.map((a) => digits.some((b) => b && Math.abs(a - b) >= digits.length)),

  between([a, b, ...inner]) {
    if (!a || !b) return [];
    const outside = inner.map((it) => it > 0 && (it <= Math.min(a, b) || it >= Math.max(a, b)));
    return [...allIf([a, b], outside.includes(true) || Math.abs(a - b) < 2), ...outside];
  },

  holds(digits, wanted) {
    const missing = [...wanted];
    for (const digit of digits)
      if (missing.includes(digit)) missing.splice(missing.indexOf(digit), 1);
    return allIf(digits, missing.length > digits.filter((digit) => !digit).length);
  },

  sandwich(digits, [total], size) {
    const [from, to] = [1, size].map((crust) => digits.indexOf(crust)).sort();
    const sum = (/** @type {number} */ blank) =>
      sumOf(digits.slice(from + 1, to).map((digit) => digit || blank));
    const isBroken = from >= 0 && (total < sum(2) || total > sum(size - 1));
    return digits.map((_, at) => isBroken && at >= from && at <= to);
  },
};

/** @type {(constraints: Constraint[], size: number, board: number[]) => number[]} */
export const brokenCells = (constraints, size, board) =>
  constraints.flatMap(([kind, cells, numbers]) => {
    const digits = cells.map((cell) => board[cell]);
    const faults = /** @type {Check} */ (CHECKS[kind])(digits, numbers, size);
    return cells.filter((_, at) => digits[at] && faults[at]);
  });
