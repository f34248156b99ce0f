// Draws at once what the site's figures do not show yet: the stroke, new marks and refused ones.
// Lengths are those of the figures, in hundredths of a cell.

import { columnOf, rowOf } from "./draft.js";
import { TOOLS, toolFor } from "./tools.js";

/** @typedef {import("./draft.js").Mark} Mark */

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** @param {number} cell */
const centre = (cell) => [100 * columnOf(cell) + 50, 100 * rowOf(cell) + 50];

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(string | Node)} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @type {(d: string, width: number) => Element} */
const path = (d, width) => shape("path", { d, "stroke-width": width });

/** @type {(at: number[], r: number) => Element} */
const ring = ([cx, cy], r) => shape("circle", { cx, cy, r, "stroke-width": 6 });

/** @param {number[]} cells */
const line = (cells) =>
  shape("g", { opacity: 0.45 }, path(`M${[cells[0], ...cells].map(centre).join(" ")}`, 18));

/** @type {(cells: number[], inset: number) => Element} */
function outline(cells, inset) {
  const sides = cells.flatMap((cell) => {
    const has = (/** @type {number} */ x, /** @type {number} */ y) =>
      cells.some((it) => columnOf(it) === columnOf(cell) + x && rowOf(it) === rowOf(cell) + y);
    const [left, top] = centre(cell);
    const half = 50 - inset;
    return SIDES.filter(([x, y]) => !has(x, y)).map(([x, y]) => {
      const ends = [1, -1].map((way) => {
        const [across, down] = [y * way, x * way];
        // A side stops at an outer corner, runs on to the next cell, or reaches round an inner one.
        const reach = !has(across, down) ? half : has(across + x, down + y) ? 50 + inset : 50;
        return [left + x * half + across * reach, top + y * half + down * reach];
      });
      return `M${ends.join(" ")}`;
    });
  });
  return path(sides.join(""), 5);
}

/** @type {(at: number[], value?: number) => Element[]} */
function badge([x, y], value) {
  if (value === undefined) return [];
  const width = 20 * String(value).length + 6;
  return [
    shape("rect", { class: "p0", x: x - 3, y: y - 16, width, height: 32 }),
    shape("text", { x, y: y + 11, "font-size": 32 }, String(value)),
  ];
}

/**
 * @param {Mark} mark
 * @param {string} className
 */
export function sketch({ name, cells, lines = [], value }, className, tool = toolFor(name)) {
  if (!tool || !cells.length) return shape("g", {});
  const [x, y] = centre(Math.min(...cells));
  const [first, last] = [cells[0], cells[cells.length - 1]].map(centre);
  const middle = first.map((it, axis) => (it + last[axis]) / 2);
  const group = () => outline(cells, name === "region" ? 3 : 10);
  const parts = {
    digit: () => [ring(first, 42)],
    group: () => [group(), ...badge([x - 44, y - 32], value)],
    line: () =>
      lines.length
        ? [...cells.map((it) => ring(centre(it), 39)), ...lines.map(line)]
        : [line(cells), ...(["thermo", "arrow"].includes(name) ? [ring(first, 37)] : [])],
    edge: () => [ring(middle, 22)],
    cell: () => [ring(first, 40)],
    corner: () => [ring([x + 50, y + 50], 32), ...badge([x + 30, y + 50], value)],
    outside: () => [line(cells), ring(first, 37), ...badge([first[0] - 18, first[1]], value)],
  };
  return shape("g", { class: className }, ...parts[TOOLS[tool].shape]());
}
