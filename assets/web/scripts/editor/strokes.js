// Turns the cells of a finished stroke into marks. The mark that it made or changed comes last.

import { columnOf, inOrder, rowOf, shareASide } from "./draft.js";
import { withGroup } from "./groups.js";
import { TOOLS } from "./tools.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Mark} Mark */

/** @type {(a: number[], b: number[]) => boolean} */
const isSame = (a, b) => String(a) === String(b);

/**
 * @param {Draft} draft
 * @param {string} tool
 * @param {number[]} cells
 * @param {Mark} [selected]
 * @returns {Mark[] | undefined} nothing if the cells make no mark
 */
export function withStroke(draft, tool, cells, selected) {
  const { size, marks } = draft;
  const { shape, names } = TOOLS[tool];
  const [name] = names;
  if (shape === "group") return withGroup(draft, tool, cells, selected);
  if (shape === "cell") return withNext(marks, names, cells);
  if (shape === "edge") {
    return shareASide(cells[0], cells[1]) ? withNext(marks, names, inOrder(cells)) : undefined;
  }
  if (shape === "corner") {
    const [row, column] = [rowOf, columnOf].map((of) => Math.min(of(cells[0]), size - 2));
    return withMark(marks, { name, cells: [9 * row + column] });
  }
  if (shape === "outside") return withMark(marks, { name, cells: cells.slice(0, 2) });
  const line = lineFrom(marks, tool, cells[0], selected);
  if (line) return withLonger(marks, line, cells);
  if (name === "arrow") return withArrow(marks, cells);
  return cells.length > 1 ? withMark(marks, { name, cells }) : undefined;
}

/**
 * A mark that is drawn again is not doubled, and keeps its number.
 * @param {Mark[]} marks
 * @param {Mark} mark
 */
function withMark(marks, mark) {
  const twin = marks.find((it) => it.name === mark.name && isSame(it.cells, mark.cells));
  return [...marks.filter((it) => it !== twin), twin ?? mark];
}

/**
 * Puts the next of these marks in a place, and after the last one none.
 * @param {Mark[]} marks
 * @param {string[]} names
 * @param {number[]} cells
 */
function withNext(marks, names, cells) {
  const there = marks.filter((it) => names.includes(it.name) && isSame(it.cells, cells));
  const name = names[Math.max(-1, ...there.map((it) => names.indexOf(it.name))) + 1];
  return [...marks.filter((it) => !there.includes(it)), ...(name ? [{ name, cells }] : [])];
}

/**
 * A line that starts in a circle becomes another of its arrows.
 * @param {Mark[]} marks
 * @param {number[]} line
 */
function withArrow(marks, line) {
  const circle = marks.filter((it) => it.name === "arrow" && it.cells.includes(line[0])).pop();
  const { cells = [line[0]], lines = [] } = circle ?? {};
  // Only the last of the circle's own cells starts the line.
  const start = line.findIndex((cell) => !cells.includes(cell)) - 1;
  if (start < 0) return undefined;
  const drawn = line.slice(start);
  const arrow = {
    name: "arrow",
    cells,
    lines: [...lines.filter((it) => !isSame(it, drawn)), drawn],
  };
  return [...marks.filter((it) => it !== circle), arrow];
}

/**
 * The line that a stroke carries on: the selected one from either end, or any thermometer from its
 * tip. Other lines may well meet end to end.
 * @param {Mark[]} marks
 * @param {string} tool
 * @param {number} start
 * @param {Mark} [selected]
 */
export function lineFrom(marks, tool, start, selected) {
  if (TOOLS[tool].shape !== "line") return undefined;
  const endsOf = (/** @type {Mark} */ { cells, lines = [] }) =>
    tool === "arrow"
      ? lines.map((it) => it.at(-1))
      : [cells.at(-1), tool === "thermo" ? -1 : cells[0]];
  return (tool === "thermo" ? [selected, ...marks] : [selected]).find(
    (it) => it?.name === tool && endsOf(it).includes(start),
  );
}

/**
 * A line and a stroke from one of its ends, as one. A stroke back along the line shortens it.
 * @type {(line: number[], stroke: number[]) => number[]}
 */
function joined(line, stroke) {
  const cells = line.at(-1) === stroke[0] ? [...line] : [...line].reverse();
  for (const cell of stroke.slice(1)) {
    if (cells.at(-2) !== cell) cells.push(cell);
    else if (cells.length > 2) cells.pop();
    else break;
  }
  return cells;
}

/** @type {(marks: Mark[], mark: Mark, stroke: number[]) => Mark[]} */
function withLonger(marks, mark, stroke) {
  const shaft = mark.lines?.find((it) => it.at(-1) === stroke[0]);
  const longer = shaft
    ? { ...mark, lines: mark.lines?.map((it) => (it === shaft ? joined(it, stroke) : it)) }
    : { ...mark, cells: joined(mark.cells, stroke) };
  return [...marks.filter((it) => it !== mark), longer];
}
