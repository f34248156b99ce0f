// Turns a finger, a pen or a mouse on the board into moves.

import { closest } from "../page.js";
import { focusCell, table } from "./board.js";
import { columnOf, rowOf } from "./draft.js";
import { dragTo, finish, place, tap } from "./state.js";
import { TOOLS } from "./tools.js";

/** @typedef {import("./state.js").State} State */

/** How far from a cell's centre a drag counts as in it. A line must slip past corners. */
const REACH = { group: 0.4, line: 0.43 };
/** A tap this near the centre means the cell, as a screen reader's does, and not one of its sides. */
const MIDDLE = 0.12;
const STEPS_PER_CELL = 8;
const CLICK_DELAY_MS = 400;

/**
 * @param {State} state
 * @param {(move: (state: State) => void) => void} dispatch
 */
export function watchPointer(state, dispatch) {
  /** @type {{ id: number, at: number[], start: number[], hasMoved: boolean } | undefined} */
  let press;
  let releasedAt = -Infinity;

  /** In cells, across and down. */
  const pointOf = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const { left, top, width } = table.getBoundingClientRect();
    return [clientX - left, clientY - top].map((it) => (it / width) * state.draft.size);
  };
  const within = (/** @type {number} */ it) => Math.max(0, Math.min(state.draft.size - 1, it));
  const cellAt = (/** @type {number[]} */ [x, y]) =>
    9 * within(Math.floor(y)) + within(Math.floor(x));
  const offCentre = (/** @type {number[]} */ [x, y], /** @type {number} */ cell) => [
    x - columnOf(cell) - 0.5,
    y - rowOf(cell) - 0.5,
  ];

  /** @param {number[]} point */
  function isEntered(point) {
    const cell = cellAt(point);
    const [x, y] = offCentre(point, cell).map(Math.abs);
    if (cell === state.cursor) return false;
    if (TOOLS[state.tool].shape !== "group") return Math.hypot(x, y) < REACH.line;
    const isAcross = columnOf(cell) !== columnOf(state.cursor);
    const isDown = rowOf(cell) !== rowOf(state.cursor);
    return (!isAcross || x < REACH.group) && (!isDown || y < REACH.group);
  }

  /** @param {number[]} point */
  function tapAt(point) {
    const [cell, { shape }] = [cellAt(point), TOOLS[state.tool]];
    const [x, y] = offCentre(point, cell);
    if (Math.hypot(x, y) < MIDDLE) return tap(state, cell);
    if (shape === "corner") return place(state, [cellAt(point.map((it) => it - 0.5))]);
    if (shape !== "edge") return tap(state, cell);
    const beside = [
      [Math.sign(x), 0],
      [0, Math.sign(y)],
    ].map((by) => cellAt(point.map((it, axis) => it + by[axis])));
    if (Math.abs(y) > Math.abs(x)) beside.reverse();
    place(state, [cell, beside.find((it) => it !== cell) ?? cell]);
  }

  table.addEventListener("pointerdown", (event) => {
    if (event.button || !event.isPrimary) return;
    const at = pointOf(event);
    press = { id: event.pointerId, at, start: at, hasMoved: false };
    table.setPointerCapture(event.pointerId);
    dispatch(() => (state.cursor = cellAt(at)));
    focusCell(state.cursor);
  });
  // Chrome would take a quick drag for a fling, and swallow the next tap on a key to stop it.
  table.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });

  table.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const [from, to] = [press.at, pointOf(event)];
    // A tap on a cell's side may wobble into the next cell.
    if (!press.hasMoved && Math.hypot(to[0] - press.start[0], to[1] - press.start[1]) < 0.3) return;
    // A quick drag reports few points, so the way between them is walked.
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) * STEPS_PER_CELL);
    for (let step = 1; step <= steps; step++) {
      const point = from.map((it, axis) => it + ((to[axis] - it) * step) / steps);
      if (!isEntered(point)) continue;
      press.hasMoved = true;
      dispatch(() => dragTo(state, cellAt(point)));
    }
    press.at = to;
  });

  for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
    table.addEventListener(name, (event) => {
      if (press?.id !== event.pointerId) return;
      const { hasMoved, start } = press;
      [press, releasedAt] = [undefined, event.timeStamp];
      dispatch(() => (hasMoved ? finish(state) : name === "pointerup" && tapAt(start)));
    });
  }

  // Voice control and some screen readers send a click alone.
  table.addEventListener("click", (event) => {
    const cell = closest(event, "td")?.dataset.cell;
    const isAlone = event.timeStamp - releasedAt > CLICK_DELAY_MS;
    if (cell && isAlone) dispatch(() => tap(state, Number(cell)));
  });

  return { isPressed: () => Boolean(press) };
}
