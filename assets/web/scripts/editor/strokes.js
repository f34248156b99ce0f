// Turns the cells of a finished stroke into marks. The mark that it made or changed comes last.

import { cellsOf, columnOf, hasBoxes, inOrder, isRegion, rowOf, shareASide } from "./draft.js";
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
 * A stroke that starts in the selected group adds to it. Cages and regions take their cells from
 * the others of their kind.
 * @param {Draft} draft
 * @param {string} tool
 * @param {number[]} stroke
 * @param {Mark} [selected]
 */
function withGroup(draft, tool, stroke, selected) {
  const { size } = draft;
  const [name] = TOOLS[tool].names;
  const isGrown = selected?.name === name && selected.cells.includes(stroke[0]);
  const grown =
    isGrown && selected.cells.length < size && tool !== "overlay" ? selected : undefined;
  const cells = inOrder([...(grown?.cells ?? []), ...stroke]);
  // The first region that is drawn replaces all the boxes.
  const dropsBoxes = name === "region" && hasBoxes(draft);
  const kept = draft.marks.filter((it) => it !== grown && !(dropsBoxes && isRegion(it)));
  const isTaken = (/** @type {number} */ cell) =>
    stroke.includes(cell) && !grown?.cells.includes(cell);
  const others = kept.flatMap((it) => {
    if (it.name !== tool || tool === "extra" || isSame(it.cells, cells)) return it;
    const left = it.cells.filter((cell) => !isTaken(cell));
    return left.length ? { ...it, cells: left } : [];
  });
  const marks = withMark(others, { ...grown, name, cells });
  // The last region is whatever the others leave.
  const regions = marks.filter(isRegion);
  const left = cellsOf(size).filter((cell) => !regions.some((it) => it.cells.includes(cell)));
  const isLast = left.length === size && regions.every((it) => it.cells.length === size);
  return name === "region" && isLast ? [{ name, cells: left }, ...marks] : marks;
}
