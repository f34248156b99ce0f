// The editor's one state, and its moves. It needs no DOM, and knows nothing about solving.

import { allCells, boxes, columnOf, hasBoxes, isRegion, resized, rowOf } from "./draft.js";
import { drawnMarks, shareASide, writeDraft } from "./draft.js";
import { cellsAlong, isExclusive } from "./groups.js";
import { withStroke } from "./strokes.js";
import { PLACES, TOOLS, toolFor } from "./tools.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Mark} Mark */

/**
 * @typedef {object} State
 * @property {Draft} draft
 * @property {Draft[]} past The nearest comes last, as in `future`.
 * @property {Draft[]} future
 * @property {string} tool
 * @property {number} cursor
 * @property {number[]} stroke The cells of a mark that is not finished.
 * @property {number[]} way The cells that a drag over a group has entered, each time.
 * @property {number} [takenOut] The cell that the last tap took out of the selected mark.
 * @property {Mark} [selected] The mark that digits and Erase are for.
 * @property {string} typed The digits that the selected mark has been given so far.
 */

const MOST_UNDOS = 1000;

/**
 * @param {Draft} draft
 * @returns {State}
 */
export function stateOf(draft) {
  const isKiller = draft.marks.some((it) => it.name === "cage") || draft.marks.every(isRegion);
  const tool = isKiller ? "cage" : "digit";
  return { draft, past: [], future: [], tool, cursor: 0, stroke: [], way: [], typed: "" };
}

/** @type {(state: State, mark?: Mark) => void} */
function select(state, mark) {
  Object.assign(state, { selected: mark, stroke: [], way: [], typed: "", takenOut: undefined });
}

/** @type {(state: State, draft: Draft) => void} */
function show(state, draft) {
  state.draft = draft;
  if (Math.max(rowOf(state.cursor), columnOf(state.cursor)) >= draft.size) state.cursor = 0;
  select(state);
}

/** @type {(state: State, draft: Draft) => void} */
export function replace(state, draft) {
  if (writeDraft(draft) !== writeDraft(state.draft)) {
    state.past = [...state.past.slice(-MOST_UNDOS), state.draft];
    state.future = [];
    show(state, draft);
  } else {
    select(state);
  }
}

/** @type {(state: State, marks: Mark[]) => void} */
const change = (state, marks) => replace(state, { size: state.draft.size, marks });

/** @type {(state: State, mark?: Mark) => Mark[]} */
const without = (state, mark) => state.draft.marks.filter((it) => it !== mark);

/**
 * The tool's marks in a cell. Boxes are only the ground that regions are drawn on.
 * @type {(state: State, cell: number) => Mark[]}
 */
const marksAt = ({ draft, tool }, cell) =>
  tool === "region" && hasBoxes(draft)
    ? []
    : draft.marks.filter(
        (it) => TOOLS[tool].names.includes(it.name) && allCells(it).includes(cell),
      );

/** @type {(state: State, tool: string) => void} */
export function pickTool(state, tool) {
  finish(state);
  state.tool = tool;
  select(state);
}

/** @type {(state: State, cell: number) => void} */
export function moveTo(state, cell) {
  state.cursor = cell;
  state.typed = "";
  if (!state.stroke.length) state.selected = undefined;
}

/**
 * Takes the stroke on to a cell. One that is not yet at the cursor starts anew there.
 * @type {(state: State, cell: number) => void}
 */
export function dragTo(state, cell) {
  const { shape } = TOOLS[state.tool];
  if (!state.stroke.includes(state.cursor)) state.stroke = [state.cursor];
  const { stroke, cursor } = state;
  const goesOn = state.way.at(-1) === cursor;
  const way = goesOn ? state.way : [...stroke.filter((it) => it !== cursor), cursor];
  state.way = cell === cursor ? way : [...way, cell];
  state.cursor = cell;
  state.typed = "";
  if (shape === "digit" || shape === "cell") select(state);
  else if (shape === "group") state.stroke = cellsAlong(state.way);
  // Going back along a line takes its end away.
  else if (stroke.at(-2) === cell) state.stroke = stroke.slice(0, -1);
  else if (stroke.at(-1) !== cell)
    state.stroke = [...stroke, cell].slice(shape === "edge" ? -2 : 0);
}

/**
 * Makes the stroke a mark, and selects that.
 * @param {State} state
 */
export function finish(state) {
  const { draft, tool, stroke, selected } = state;
  if (!stroke.length) return;
  const marks = withStroke(draft, tool, stroke, selected);
  if (!marks) return select(state);
  change(state, marks);
  // A tap that takes a dot away leaves nothing to select.
  const isGone = TOOLS[tool].names.length > 1 && marks.length < draft.marks.length;
  select(state, isGone ? undefined : state.draft.marks.at(-1));
}

/**
 * Ends the mark, so that the next tap or drag begins another.
 * @param {State} state
 */
export function end(state) {
  finish(state);
  if (["group", "line"].includes(TOOLS[state.tool].shape)) select(state);
}

/**
 * Draws a whole mark at once, such as a dot on the edge between two cells.
 * @type {(state: State, cells: number[]) => void}
 */
export function place(state, cells) {
  state.stroke = cells;
  finish(state);
}

/**
 * Takes a cell out of the selected cage or region, or adds a free one beside it while it lacks its
 * sum or some cells. Returns whether it did.
 * @type {(state: State, cell: number) => boolean}
 */
function mend(state, cell) {
  const { selected, stroke, tool, draft, typed, takenOut } = state;
  if (!selected || stroke.length || !isExclusive(tool)) return false;
  const { cells, value } = selected;
  if (!cells.includes(cell)) {
    const isOpen = value === undefined && cells.length < draft.size;
    const belongs = cell === takenOut || (isOpen && cells.some((it) => shareASide(it, cell)));
    if (!belongs || marksAt(state, cell).length) return false;
    place(state, [...cells, cell]);
  } else if (cells.length === 1 || (typed && cell === cells[0])) {
    // A tap on a sum that was just typed is meant to type it again.
    select(state, selected);
  } else {
    const smaller = { ...selected, cells: cells.filter((it) => it !== cell) };
    change(state, [...without(state, selected), smaller]);
    Object.assign(state, { selected: smaller, takenOut: cell });
  }
  return true;
}

/**
 * Selects each of the tool's marks in a cell in turn, and after them picks the cell for a stroke.
 * @type {(state: State, cell: number) => void}
 */
export function tap(state, cell) {
  const { stroke, selected, tool, draft } = state;
  const { shape } = TOOLS[tool];
  state.cursor = cell;
  if (shape === "digit") return select(state);
  if (shape === "cell" || shape === "corner") return place(state, [cell]);
  if (shape === "edge") {
    if (stroke.length && shareASide(stroke[0], cell)) return place(state, [stroke[0], cell]);
    select(state);
    state.stroke = stroke[0] === cell ? [] : [cell];
    return;
  }
  const marks = stroke.length ? [] : marksAt(state, cell);
  const next = marks[selected ? marks.indexOf(selected) + 1 : 0];
  if (next) return select(state, next);
  if (mend(state, cell)) return;
  Object.assign(state, { typed: "", way: [] });
  // A cage that is being tapped is no part of the one that was selected before.
  if (isExclusive(tool)) state.selected = undefined;
  // An outside clue takes two cells. In a corner, its diagonal may be one cell twice.
  if (shape === "outside" && stroke.length) return place(state, [stroke[0], cell]);
  const isPicked = shape === "group" ? stroke.includes(cell) : stroke.at(-1) === cell;
  if (!isPicked) state.stroke = [...stroke, cell];
  else state.stroke = shape === "group" ? stroke.filter((it) => it !== cell) : stroke.slice(0, -1);
  if (tool === "region" && state.stroke.length === draft.size) finish(state);
}

/**
 * Gives the selected mark a number. The digits of one number are undone together.
 * @type {(state: State, mark: Mark, typed: string) => void}
 */
function number(state, mark, typed) {
  const [{ past }, isMore] = [state, state.typed !== ""];
  change(state, [...without(state, mark), { ...mark, value: typed ? Number(typed) : undefined }]);
  if (isMore) state.past = past;
  Object.assign(state, { selected: state.draft.marks.at(-1), typed });
}

/**
 * A digit goes into the number of the tool's mark, or as a clue if that has none.
 * @type {(state: State, digit: number) => void}
 */
export function type(state, digit) {
  finish(state);
  const { cursor, tool, draft } = state;
  const places = PLACES[TOOLS[tool].names[0]];
  if (!places) {
    if (digit > draft.size) return;
    const marks = draft.marks.filter((it) => it.name !== "digit" || it.cells[0] !== cursor);
    return change(
      state,
      digit ? [...marks, { name: "digit", cells: [cursor], value: digit }] : marks,
    );
  }
  state.selected ??= marksAt(state, cursor).at(-1);
  if (!state.selected && ["cage", "quad"].includes(tool)) place(state, [cursor]);
  if (!state.selected) return;
  number(state, state.selected, (state.typed.length < places ? state.typed : "") + digit);
}

/** @type {(state: State, mark?: Mark) => void} */
export const remove = (state, mark) => change(state, without(state, mark));

/**
 * Takes back a stroke or a typed digit. Otherwise it removes the selected mark, or one at the cursor.
 * @param {State} state
 */
export function erase(state) {
  const { stroke, selected, typed, cursor, draft } = state;
  if (stroke.length) return select(state);
  if (selected && typed) return number(state, selected, typed.slice(0, -1));
  const any = draft.marks.filter((it) => !isRegion(it) && allCells(it).includes(cursor)).pop();
  remove(state, selected ?? marksAt(state, cursor).at(-1) ?? any);
}

/** @param {State} state */
export const cancel = (state) => select(state);

/**
 * Selects a mark with its own tool.
 * @type {(state: State, mark: Mark) => void}
 */
export function goTo(state, mark) {
  state.tool = toolFor(mark.name) ?? state.tool;
  state.cursor = mark.cells[0];
  select(state, mark);
}

/** @type {(state: State, size: number) => void} */
export const resize = (state, size) => replace(state, resized(state.draft, size));

/**
 * Goes back to the puzzle that the page was opened with. An empty grid keeps the size that was chosen.
 * @type {(state: State, start: Draft) => void}
 */
export const restart = (state, start) =>
  replace(state, drawnMarks(start).length ? start : resized(start, state.draft.size));

/** @type {(draft: Draft, rule: string) => boolean} */
export const isOn = (draft, rule) =>
  rule === "boxes" ? hasBoxes(draft) : draft.marks.some((it) => it.name === rule);

/**
 * Switches the boxes, or a rule for the whole grid.
 * @type {(state: State, rule: string) => void}
 */
export function toggle(state, rule) {
  const { size, marks } = state.draft;
  const rest = marks.filter((it) => it.name !== (rule === "boxes" ? "region" : rule));
  const added = rule === "boxes" ? boxes(size) : [{ name: rule, cells: [] }];
  change(state, isOn(state.draft, rule) ? rest : [...rest, ...added]);
}

/** @param {State} state */
export function undo(state) {
  const draft = state.stroke.length ? undefined : state.past.pop();
  if (draft) state.future.push(state.draft);
  show(state, draft ?? state.draft);
}

/** @param {State} state */
export function redo(state) {
  const draft = state.future.pop();
  if (draft) state.past.push(state.draft);
  show(state, draft ?? state.draft);
}
