// Turns a stroke over cells into a cage, a region or an oval. The one that it made or changed comes last.

import { cellsOf, hasBoxes, inOrder, isRegion } from "./draft.js";
import { TOOLS } from "./tools.js";

/** @typedef {import("./draft.js").Mark} Mark */

/** @type {(outer: number[], inner: number[]) => boolean} */
const holds = (outer, inner) => inner.every((cell) => outer.includes(cell));

/**
 * A cell is in only one of this tool's marks.
 * @param {string} tool
 */
export const isExclusive = (tool) => tool === "cage" || tool === "region";

/**
 * The cells of a drag. Sliding back takes cells out again, unless the drag then turns into a new
 * one: that is how a T is drawn.
 * @param {number[]} way Each cell as often as it was entered.
 */
export function cellsAlong(way) {
  /** @type {number[]} */
  let path = [];
  /** @type {number[]} */
  let branches = [];
  for (const [at, cell] of way.entries()) {
    if (way.indexOf(cell) === at) branches = way.slice(0, at).filter((it) => !path.includes(it));
    path = path.at(-2) === cell ? path.slice(0, -1) : [...path, cell];
  }
  return [...new Set([...path, ...branches])];
}

/**
 * A stroke within a cage or region, or over all of it, draws that one anew and keeps its sum. One that
 * leads out of the selected group adds to it. Cages and regions take their cells from their like.
 * @param {import("./draft.js").Draft} draft
 * @param {string} tool
 * @param {number[]} stroke
 * @param {Mark} [selected]
 * @returns {Mark[]}
 */
export function withGroup(draft, tool, stroke, selected) {
  const { size } = draft;
  const [name] = TOOLS[tool].names;
  // The first region that is drawn replaces all the boxes.
  const dropsBoxes = name === "region" && hasBoxes(draft);
  const kept = draft.marks.filter((it) => !(dropsBoxes && isRegion(it)));
  const alike = kept.filter((it) => it.name === name);
  const rivals = isExclusive(tool) ? alike : [];
  const covered = rivals.filter((it) => holds(stroke, it.cells));
  const twin = alike.find((it) => holds(stroke, it.cells) && holds(it.cells, stroke));
  const around = rivals.find((it) => holds(it.cells, stroke));
  const redrawn = twin ?? around ?? covered.sort((a, b) => b.cells.length - a.cells.length)[0];
  const isGrown =
    !redrawn &&
    tool !== "overlay" &&
    selected?.name === name &&
    selected.cells.includes(stroke[0]) &&
    selected.cells.length < size;
  const old = isGrown ? selected : redrawn;
  // A finger that slips out of a cell and back does not cut its cage down to that cell.
  const keepsCells = isGrown || (stroke.length === 1 && old);
  const cells = inOrder([...(keepsCells ? (old?.cells ?? []) : []), ...stroke]);
  const others = kept.flatMap((it) => {
    if (it === old) return [];
    if (!rivals.includes(it)) return it;
    const left = it.cells.filter((cell) => !stroke.includes(cell) || old?.cells.includes(cell));
    return left.length ? { ...it, cells: left } : [];
  });
  const marks = [...others, { ...old, name, cells }];
  // The last region is whatever the others leave.
  const regions = marks.filter(isRegion);
  const left = cellsOf(size).filter((cell) => !regions.some((it) => it.cells.includes(cell)));
  const isLast = left.length === size && regions.every((it) => it.cells.length === size);
  return name === "region" && isLast ? [{ name, cells: left }, ...marks] : marks;
}
