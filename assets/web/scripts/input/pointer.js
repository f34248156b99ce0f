// Selects cells by a tap, a click or a drag, and tells a double tap from two taps.

import { cellsIn } from "../views/cells.js";

/** A drag selects a cell only this close to its centre, so that clipping a corner does not. */
const HIT_RADIUS = 0.38;
/** A finger that moves less than this, in cells or in pixels, has slipped and is not dragging. */
const SLIP = { cells: 0.7, pixels: 24 };
const DOUBLE_TAP_MS = 500;
/** Nobody changes their mind as quickly as this. */
const BOUNCE_MS = 350;
const DOUBLE_TAP_PIXELS = 16;

/**
 * @param {HTMLElement} table
 * @param {(cells: number[], how?: "add" | "toggle") => void} select
 * @param {() => void} release called when a tap or a drag ends
 */
export function watchBoard(table, select, release) {
  const [cells, size] = [cellsIn(table), table.querySelectorAll("tr").length];
  const cellOf = (/** @type {Event} */ { target }) => cells.findIndex((td) => td === target);
  /** @type {{ x: number, y: number, cell: number } | undefined} */
  let last;
  let first = { x: 0, y: 0, cell: 0 };

  /**
   * Returns the pointer's position, measured in cells from the board's top left corner.
   * @param {PointerEvent} event
   */
  function pointOf({ clientX, clientY }) {
    const { left, top, width, height } = table.getBoundingClientRect();
    return { x: ((clientX - left) / width) * size, y: ((clientY - top) / height) * size };
  }

  table.addEventListener("pointerdown", (event) => {
    const cell = cellOf(event);
    if (cell < 0 || event.button || !event.isPrimary) return;
    const isAdding = event.ctrlKey || event.metaKey || event.shiftKey;
    select([cell], isAdding ? "toggle" : undefined);
    first = last = { ...pointOf(event), cell };
  });
  addEventListener("pointermove", (event) => {
    if (!last || !event.buttons || !event.isPrimary) return;
    const [from, to] = [last, pointOf(event)];
    const slip = Math.max((SLIP.cells * size) / 9, (size * SLIP.pixels) / table.offsetWidth);
    if (from === first && Math.hypot(to.x - from.x, to.y - from.y) < slip) return;
    const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * 4);
    last = { ...to, cell: from.cell };
    for (let step = 1; step <= count; step++) {
      const [x, y] = /** @type {const} */ (["x", "y"]).map(
        (axis) => from[axis] + ((to[axis] - from[axis]) * step) / count,
      );
      const isInside = [x, y].every(
        (at) => at > 0 && at < size && Math.abs((at % 1) - 0.5) < HIT_RADIUS,
      );
      const cell = Math.floor(y) * 9 + Math.floor(x);
      if (isInside && cell !== last.cell) select([(last.cell = cell)], "add");
    }
  });
  // Chromium ends a quick drag with a fling, even where nothing scrolls, and spends the next tap on
  // stopping it. So the board claims every drag that cannot become a scroll.
  table.addEventListener(
    "touchmove",
    (event) => {
      if (!last || last.cell === first.cell || event.touches.length > 1 || !event.cancelable)
        return;
      const isSideways = Math.abs(last.x - first.x) > Math.max(0.5, Math.abs(last.y - first.y));
      if (isSideways || !getComputedStyle(table).touchAction.includes("pan"))
        event.preventDefault();
    },
    { passive: false },
  );
  addEventListener("pointerup", () => {
    if (last) release();
    last = undefined;
  });
  // The browser has taken the drag for scrolling.
  addEventListener("pointercancel", () => {
    if (last && last.cell !== first.cell) select([first.cell]);
    last = undefined;
  });
  // The selection decides which cell has the focus.
  table.addEventListener("mousedown", (event) => event.preventDefault());
  // A screen reader clicks with no pointer.
  table.addEventListener("click", (event) => {
    if (event.detail || cellOf(event) < 0) return;
    select([cellOf(event)]);
    release();
  });
}

/**
 * Tells controls apart. The panel's buttons are made anew each time, so they go by what they do.
 * @param {EventTarget | null} target
 */
function controlAt(target) {
  const control = target instanceof Element && target.closest("a, button, summary, td");
  return control && (control.getAttribute("data-action") ?? control);
}

/**
 * A tap can open or close a panel or a menu, and so move the page's parts. The second half of a
 * double tap must not press whatever has come under the finger.
 * @param {(event: Event) => boolean} isToggle whether a second tap there would undo the first
 */
export function guardDoubleTap(isToggle) {
  /** @type {{ event: PointerEvent, control: unknown } | undefined} */
  let first;
  let isStray = false;

  /** @param {PointerEvent} event */
  function isSecondHalf(event) {
    if (!first?.control) return false;
    const {
      control,
      event: { timeStamp, clientX: x, clientY: y },
    } = first;
    const delay = event.timeStamp - timeStamp;
    if (Math.hypot(event.clientX - x, event.clientY - y) >= DOUBLE_TAP_PIXELS) return false;
    if (controlAt(event.target) === control) return delay < BOUNCE_MS && isToggle(event);
    return delay < DOUBLE_TAP_MS && controlAt(document.elementFromPoint(x, y)) !== control;
  }

  /** @param {Event} event */
  function swallow(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener(
    "pointerdown",
    (event) => {
      isStray = isSecondHalf(event);
      if (isStray) swallow(event);
      else first = { event, control: controlAt(event.target) };
    },
    true,
  );
  addEventListener("click", (event) => isStray && event.detail && swallow(event), true);
}
