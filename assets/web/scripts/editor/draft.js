// A draft and its text, which docs/developing/storage.md specifies. A draft is never changed in place.

/**
 * A clue, a region or a rule. Cells count row by row in a grid that is nine wide, at any size.
 * @typedef {object} Mark
 * @property {string} name
 * @property {number[]} cells An arrow's are its circle.
 * @property {number[][]} [lines] An arrow's.
 * @property {number} [value]
 */

/** @typedef {{ size: number, marks: Mark[] }} Draft */

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / 9);
/** @param {number} cell */
export const columnOf = (cell) => cell % 9;

/** @param {number} size */
export const cellsOf = (size) =>
  Array.from({ length: size * size }, (_, at) => 9 * Math.floor(at / size) + (at % size));

/** @type {(a: number, b: number) => boolean} */
export const shareASide = (a, b) =>
  Math.abs(rowOf(a) - rowOf(b)) + Math.abs(columnOf(a) - columnOf(b)) === 1;

/** @param {number[]} cells */
export const inOrder = (cells) => [...new Set(cells)].sort((a, b) => a - b);

/** @param {Mark} mark */
export const allCells = ({ cells, lines = [] }) => [...cells, ...lines.flat()];

/** @param {number[]} cells */
const writeRun = (cells) => cells.map((cell) => `${rowOf(cell) + 1}${columnOf(cell) + 1}`).join("");

/** @param {Mark} mark */
export const writeMark = ({ name, cells, lines = [], value }) =>
  [name, [cells, ...lines].map(writeRun).join("-"), value ?? ""].join(".").replace(/\.+$/, "");

/** @param {Draft} draft */
export const writeDraft = ({ size, marks }) => [size, ...marks.map(writeMark)].join("_");

/** @param {unknown} text */
export const isDraft = (text) =>
  typeof text === "string" && /^[4-9](_[a-z]+(\.([1-9]{2}|-)*(\.\d+)?)?)*$/.test(text);

/**
 * @param {string} text
 * @returns {Draft}
 */
export function readDraft(text) {
  const [size, ...parts] = text.split("_");
  const readRun = (/** @type {string} */ run) =>
    (run.match(/../g) ?? []).map(([row, column]) => 9 * (+row - 1) + (+column - 1));
  const marks = parts.map((part) => {
    const [name, runs = "", value] = part.split(".");
    const [cells, ...lines] = runs.split("-").map(readRun);
    return { name, cells, lines, value: value ? Number(value) : undefined };
  });
  return { size: Number(size), marks };
}

/**
 * The usual boxes. A grid of 5 or 7 has none.
 * @param {number} size
 * @returns {Mark[]}
 */
export function boxes(size, height = size === 9 ? 3 : 2) {
  if (size % height) return [];
  const boxOf = (/** @type {number} */ cell) =>
    Math.floor(rowOf(cell) / height) * height + Math.floor((columnOf(cell) * height) / size);
  return Array.from({ length: size }, (_, box) => ({
    name: "region",
    cells: cellsOf(size).filter((cell) => boxOf(cell) === box),
  }));
}

/** @param {Mark} mark */
export const isRegion = (mark) => mark.name === "region";

/** @param {Draft} draft */
export function hasBoxes({ size, marks }) {
  const text = (/** @type {Mark[]} */ regions) => regions.map(writeMark).sort().join();
  return marks.some(isRegion) && text(marks.filter(isRegion)) === text(boxes(size));
}

/**
 * The marks that somebody drew, which the boxes are not.
 * @param {Draft} draft
 */
export const drawnMarks = (draft) =>
  hasBoxes(draft) ? draft.marks.filter((it) => !isRegion(it)) : draft.marks;

/**
 * The draft at another size, with that size's boxes and the marks that still fit.
 * @param {Draft} draft
 * @param {number} size
 * @returns {Draft}
 */
export function resized({ marks }, size) {
  const cells = cellsOf(size);
  const fits = (/** @type {Mark} */ mark) =>
    allCells(mark).every((cell) => cells.includes(cell)) &&
    !(mark.name === "digit" && Number(mark.value) > size);
  return { size, marks: [...boxes(size), ...marks.filter((it) => !isRegion(it) && fits(it))] };
}
