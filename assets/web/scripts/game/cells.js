// Cells are numbered 0 to 80, in rows of nine. A set of digits is a number, with digit d at bit d - 1.

export const CELLS = [...Array(81).keys()];
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const ALL_DIGITS = 511;

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / 9);
/** @param {number} cell */
export const columnOf = (cell) => cell % 9;
/** @param {number} cell */
export const boxOf = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);

/** @param {number} cell */
export const cellName = (cell) => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;
/** @param {string} name */
export const cellNamed = (name) => (Number(name[1]) - 1) * 9 + Number(name[3]) - 1;

/**
 * The set of one digit. For 0 it is empty.
 * @param {number} digit
 */
export const bit = (digit) => (1 << digit) >> 1;
/** @param {number} set */
export const digitsOf = (set) => DIGITS.filter((digit) => set & bit(digit));
/** @param {number[]} digits */
export const setOf = (digits) => digits.reduce((set, digit) => set | bit(digit), 0);
