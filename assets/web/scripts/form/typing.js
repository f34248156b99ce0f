// Keys, taps and pastes in the grid become moves.

import { closest, find } from "../page.js";
import { cellFields } from "./fields.js";
import { rangeAt } from "./range.js";
import { backspace, confirmCells, doubtsOf, placeCursor, setText } from "./state.js";
import { typeDigit, undo, writeRows } from "./state.js";

/** @typedef {(state: import("./state.js").FormState) => void} Move */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 };

/**
 * @param {KeyboardEvent} event
 * @param {number} cell
 * @returns {Move | undefined}
 */
function moveOfKey({ key, ctrlKey, metaKey, altKey }, cell) {
  if (ctrlKey || metaKey || altKey) return key === "z" && !altKey ? undo : undefined;
  if (key in ARROWS) return (state) => placeCursor(state, cell + ARROWS[key]);
  if (key === "Enter") {
    // After a row's ninth digit, the cursor is already where Enter would take it.
    const isThere = (/** @type {number[]} */ trail) => trail.length > 0 && cell % 9 === 0;
    return (state) =>
      doubtsOf(state).length
        ? confirmCells(state)
        : placeCursor(state, isThere(state.trail) ? cell : Math.min(cell - (cell % 9) + 9, 80));
  }
  if (key === "Delete") return (state) => writeRows(state, ["0"]);
  return key === "Backspace" ? backspace : undefined;
}

/**
 * Japanese and Chinese keyboards type full-width digits, and may give several at once.
 * @param {string} typed
 * @returns {Move}
 */
const moveOfText = (typed) => (state) => {
  const digits = typed.normalize("NFKC").replace(/[ .。-]/g, "0");
  for (const digit of digits.match(/\d/g) ?? []) typeDigit(state, digit);
};

/**
 * @param {string} pasted
 * @param {() => void} refuse
 * @returns {Move}
 */
const moveOfPaste = (pasted, refuse) => (state) => {
  const range = rangeAt(pasted, state.cursor);
  if (!range) return setText(state, pasted);
  const { cell, rows } = range;
  if (!rows.length) return refuse();
  placeCursor(state, cell);
  writeRows(state, rows);
  if (rows.length === 1) placeCursor(state, Math.min(cell + rows[0].length, 80));
};

/**
 * @param {(move: Move) => void} dispatch
 * @param {() => void} refuse Says that what was pasted does not fit.
 */
export function watchGrid(dispatch, refuse) {
  const pad = find(".pad");
  cellFields.forEach((field, cell) => {
    field.removeAttribute("maxlength");
    // The page's keypad stands in for the phone's, which would cover the grid.
    if (pad.offsetParent) field.inputMode = "none";
    field.addEventListener("focus", () => {
      if (field.tabIndex) dispatch((state) => placeCursor(state, cell));
    });
    field.addEventListener("click", () => {
      dispatch((state) => placeCursor(state, cell));
      if (pad.offsetParent) find(".typed").scrollIntoView({ block: "nearest" });
    });
    field.addEventListener("keydown", (event) => {
      const move = !event.isComposing && moveOfKey(event, cell);
      if (!move) return;
      event.preventDefault();
      dispatch(move);
    });
    field.addEventListener("input", (event) => {
      const { data, isComposing } = /** @type {InputEvent} */ (event);
      if (isComposing) return;
      dispatch(field.value ? moveOfText(data ?? field.value) : (state) => writeRows(state, ["0"]));
    });
    field.addEventListener("compositionend", ({ data }) => dispatch(moveOfText(data)));
    field.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text");
      event.preventDefault();
      if (pasted) dispatch(moveOfPaste(pasted, refuse));
    });
  });
  // The focus stays in the grid.
  pad.addEventListener("mousedown", (event) => event.preventDefault());
  pad.addEventListener("click", (event) => {
    const digit = closest(event, "button")?.getAttribute("value");
    if (typeof digit === "string") dispatch(digit ? moveOfText(digit) : backspace);
  });
}
