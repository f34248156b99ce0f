// Turns the keyboard into moves.

import { closest } from "../page.js";
import { columnOf, rowOf } from "./draft.js";
import {
  cancel,
  dragTo,
  end,
  erase,
  finish,
  moveTo,
  pickTool,
  redo,
  tap,
  type,
  undo,
} from "./state.js";
import { TOOLS } from "./tools.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {(state: State) => void} Move */

/** @type {Record<string, number[] | undefined>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -9],
  End: [0, 9],
  PageUp: [-9, 0],
  PageDown: [9, 0],
};

/** @type {(state: State, by: number[]) => number} */
function stepped({ cursor, draft }, [down, right]) {
  const within = (/** @type {number} */ it) => Math.max(0, Math.min(draft.size - 1, it));
  return 9 * within(rowOf(cursor) + down) + within(columnOf(cursor) + right);
}

/**
 * @param {KeyboardEvent} event
 * @returns {Move | undefined}
 */
function moveOf(event) {
  const { key, code, shiftKey, ctrlKey, metaKey, altKey } = event;
  const letter = key.toLowerCase();
  if (altKey) return undefined;
  if (ctrlKey || metaKey) return { z: shiftKey ? redo : undo, y: redo }[letter];
  // On a French keyboard, the digits' keys give other signs.
  const digit = key.match(/^\d$/)?.[0] ?? code.match(/^Digit(\d)$/)?.[1];
  if (digit) return (state) => type(state, Number(digit));
  if (key === "Backspace" || key === "Delete") return erase;
  if (key === "Escape") return cancel;
  const by = STEPS[key];
  const draws = shiftKey && key.startsWith("Arrow");
  if (by) return (state) => (draws ? dragTo : moveTo)(state, stepped(state, by));
  // A key or a link has its own use for these.
  if (closest(event, "button, a")) return undefined;
  if (key === " ") return (state) => tap(state, state.cursor);
  if (key === "Enter") return end;
  if (letter !== "t" || !closest(event, "td")) return undefined;
  const tools = Object.keys(TOOLS);
  return (state) => {
    const next = (tools.indexOf(state.tool) + (shiftKey ? -1 : 1)) % tools.length;
    pickTool(state, tools.at(next) ?? state.tool);
  };
}

/**
 * @param {(move: Move) => void} dispatch
 * @param {() => void} focusBoard
 */
export function watchKeys(dispatch, focusBoard) {
  let isDrawing = false;
  addEventListener("keydown", (event) => {
    const move = closest(event, "dialog, header") ? undefined : moveOf(event);
    if (!move) return;
    event.preventDefault();
    isDrawing = event.shiftKey && event.key.startsWith("Arrow");
    dispatch(move);
    focusBoard();
  });
  // Letting go of Shift is like lifting a finger.
  addEventListener("keyup", ({ key }) => {
    if (key !== "Shift" || !isDrawing) return;
    isDrawing = false;
    dispatch(finish);
  });
}
