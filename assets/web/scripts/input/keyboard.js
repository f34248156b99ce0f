// What each key of a keyboard means in a game, in any layout.

import { columnOf, rowOf } from "../game/cells.js";

/**
 * @typedef {import("../game/moves.js").Move} Move
 * @typedef {[Move, ...unknown[]]} MoveCall
 * @typedef {Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey">} Key
 */

/** @type {Record<string, Move>} */
const LETTERS = {
  c: "check",
  f: "fill",
  h: "hint",
  k: "corners",
  l: "colours",
  n: "notes",
  p: "pause",
};

/** @type {Record<string, Move>} */
const NAMED_KEYS = {
  Backspace: "erase",
  Delete: "erase",
  Escape: "close",
  Enter: "drop",
  " ": "next-mode",
};

/**
 * @param {Key} event
 * @param {Pick<import("../game/state.js").Game, "rules" | "selection" | "settings">} game
 * @returns {MoveCall | undefined}
 */
export function moveForKey(event, { rules, selection, settings }) {
  const { key, code, shiftKey, altKey } = event;
  const isControl = event.ctrlKey || event.metaKey;
  // AltGr is reported as Ctrl and Alt together, and types a symbol.
  if (isControl && altKey) return;
  const [digit, isShifted] = digitOf(event) ?? [];
  if (digit === 0) return isControl || altKey ? undefined : ["erase"];
  if (digit && isControl) return ["press", digit, isShifted ? "colours" : "corners"];
  if (digit) return ["press", digit, isShifted || altKey ? "notes" : undefined];
  if (altKey) return;

  // In a non-Latin layout, use the key's physical position instead.
  const letter = (/^[ -~]$/.test(key) ? key : /^Key(.)$/.exec(code)?.[1])?.toLowerCase() ?? "";
  const cursor = selection.at(-1);
  const cell = cellAfter(key, cursor ?? 0, rules.size);
  if (cell !== undefined) {
    return ["select", [cursor === undefined ? 0 : cell], shiftKey || isControl ? "add" : undefined];
  }
  if (isControl) {
    if (NAMED_KEYS[key] === "erase") return ["erase", shiftKey ? "colours" : "corners"];
    if (letter === "z") return [shiftKey ? "redo" : "undo"];
    if (letter === "y") return ["redo"];
    const others = rules.cells.filter((cell) => cell !== cursor);
    return letter === "a" && cursor !== undefined ? ["select", [...others, cursor]] : undefined;
  }
  if (key in NAMED_KEYS) return [NAMED_KEYS[key]];
  if (!settings.letters || !(letter in LETTERS)) return;
  return [letter === "h" && shiftKey ? "back" : LETTERS[letter]];
}

/**
 * Returns a key's digit, and whether Shift is held as a modifier rather than to type that digit.
 * @param {Key} event
 * @returns {[number, boolean] | undefined}
 */
function digitOf({ key, code, shiftKey }) {
  const [, block, place] = /^(Digit|Numpad)(\d)$/.exec(code) ?? [];
  const isTyped = /^\d$/.test(key);
  // With Shift, the numeric keypad gives End, ArrowLeft and so on, and Windows hides the Shift.
  if (block === "Numpad") return [Number(place), shiftKey || key.length > 1];
  // On AZERTY, a digit takes Shift.
  if (isTyped) return [Number(key), false];
  return block ? [Number(place), shiftKey] : undefined;
}

/**
 * @param {string} key
 * @param {number} cell
 * @param {number} size
 */
function cellAfter(key, cell, size) {
  const [row, column] = [rowOf(cell), columnOf(cell)];
  const place = {
    ArrowLeft: [row, column + size - 1],
    ArrowRight: [row, column + 1],
    ArrowUp: [row + size - 1, column],
    ArrowDown: [row + 1, column],
    Home: [row, 0],
    End: [row, size - 1],
  }[key];
  return place && (place[0] % size) * 9 + (place[1] % size);
}
