// Draws the board: the site's figures, the cells on them, and the script's sketch over both.

import { element, find, translate } from "../page.js";
import { cellsOf, columnOf, rowOf, writeMark } from "./draft.js";
import { sketch } from "./sketch.js";
import { lineFrom } from "./strokes.js";
import { TOOLS } from "./tools.js";

export const table = find(".bench .board");
const overlay = find(".sketch");
const SIDES = ["left", "top", "right", "bottom"];

/** @type {Map<number, HTMLElement>} */
let cells = new Map();
let shownFigures = "";

/** @param {number} size */
function build(size) {
  cells = new Map(cellsOf(size).map((cell) => [cell, element("td", "")]));
  for (const [cell, td] of cells) td.dataset.cell = String(cell);
  const all = [...cells.values()];
  const row = (/** @type {number} */ at) =>
    element("tr", "", ...all.slice(at * size, (at + 1) * size));
  table.replaceChildren(element("tbody", "", ...Array.from({ length: size }, (_, at) => row(at))));
  // The style sheet's layout takes a table's own roles away.
  for (const tr of table.querySelectorAll("tr")) tr.setAttribute("role", "row");
  for (const td of all) td.setAttribute("role", "gridcell");
  table.dataset.size = String(size);
  table.setAttribute("aria-label", translate("board", { n: size }));
}

/** @param {import("./judge.js").Answer} answer */
function drawFigures({ figures, margins }) {
  if (figures === shownFigures) return;
  shownFigures = figures;
  find(".frame > .figures").outerHTML = figures;
  overlay.setAttribute("viewBox", find(".frame > .figures").getAttribute("viewBox") ?? "");
  table.dataset.margins = SIDES.filter((_, side) => margins[side]).join(" ");
}

/**
 * @param {import("./state.js").State} state
 * @param {import("./judge.js").Judge} judge
 */
export function drawBoard({ draft, cursor, stroke, selected, tool }, { answer, isCurrent }) {
  const hadFocus = table.contains(document.activeElement);
  if (cells.size !== draft.size ** 2) build(draft.size);
  drawFigures(answer);
  const [isJudged, isResized] = [isCurrent(), answer.draft.size !== draft.size];
  table.parentElement?.classList.toggle("resized", isResized);
  table.classList.toggle(
    "caged",
    draft.marks.some((it) => it.name === "cage"),
  );

  const suspects = isJudged ? answer.suspects.map((at) => draft.marks[at]) : [];
  const clues = new Map(
    draft.marks.filter((it) => it.name === "digit").map((it) => [it.cells[0], it]),
  );
  for (const [cell, td] of cells) {
    const clue = clues.get(cell);
    const clashes = isJudged && answer.clashes.includes(cell);
    const differs = !isResized && !clue && answer.differing.includes(cell);
    const isPicked = stroke.includes(cell);
    const classes = {
      clue,
      clash: clashes,
      unsettled: differs,
      lacking: !isResized && answer.gaps.includes(cell),
      picked: isPicked,
      current: cell === cursor,
    };
    for (const [name, isOn] of Object.entries(classes)) td.classList.toggle(name, Boolean(isOn));
    // A touch ends if the node under it is replaced.
    const text = String(clue?.value ?? "");
    if (td.textContent !== text) td.textContent = text;
    const label = [
      translate("cell", { row: rowOf(cell) + 1, column: columnOf(cell) + 1 }),
      text || translate("empty"),
      !isResized && answer.labels[cell],
      clashes && translate("clash"),
      differs && translate("differs"),
      suspects.some((it) => it.cells.includes(cell)) && translate("suspect"),
    ];
    td.setAttribute("aria-label", label.filter(Boolean).join(", "));
    td.setAttribute("aria-selected", String(isPicked || Boolean(selected?.cells.includes(cell))));
    td.tabIndex = cell === cursor ? 0 : -1;
  }
  if (hadFocus) focusCell(cursor);

  const drawn = new Set(
    answer.draft.marks.filter((_, at) => !answer.undrawn.includes(at)).map(writeMark),
  );
  const sketches = draft.marks.flatMap((mark) => {
    if (suspects.includes(mark) && answer.tone === "bad") return sketch(mark, "faulty");
    if (mark === selected) return sketch(mark, "");
    if (mark.name === "digit" || drawn.has(writeMark(mark))) return [];
    return sketch(mark, isJudged ? "faulty" : "");
  });
  // A stroke that carries a line on has no bulb or circle of its own.
  const name = lineFrom(draft.marks, tool, stroke[0], selected) ? "" : TOOLS[tool].names[0];
  const unfinished = sketch({ name, cells: stroke }, "", tool);
  overlay.replaceChildren(...sketches, unfinished);
}

/** @param {number} cell */
export const focusCell = (cell) => cells.get(cell)?.focus({ preventScroll: true });
