// Small boards that show how far a game has come.

import { CELLS, rowOf } from "../game/cells.js";
import { element, find, worded } from "../page.js";
import { clockText } from "./clock.js";

/** @typedef {import("../game/library.js").Progress} Progress */

/**
 * @param {HTMLElement} tile
 * @param {Progress} [game]
 */
export function drawTile(tile, game) {
  const { solved, filled: words } = find(".tiles").dataset;
  const cells = [...tile.querySelectorAll("td")];
  const open = CELLS.filter((cell) => !cells[cell].matches(".clue"));
  // A solved board would give the answers to whoever looks on.
  const entries = game && !game.isFinished ? game.entries : [];
  for (const cell of open) cells[cell].textContent = String(entries[cell] || "");
  const filled = entries.filter(Boolean).length;
  const state = game?.isFinished ? solved : worded(words, { filled, empty: open.length });
  const note = /** @type {HTMLElement} */ (tile.lastElementChild);
  const isShown = game?.isBegun || game?.isFinished;
  note.textContent = isShown ? `${state} · ${clockText(game.seconds)}` : "";
  note.classList.toggle("unique", Boolean(game?.isFinished));
  tile.classList.toggle("solved", Boolean(game?.isFinished));
}

/**
 * An item of the list, as the server writes one.
 * @param {Progress} game
 * @param {string} untitled
 */
export function newTile(game, untitled) {
  // A page's title has the word for sudoku, the level, and then whatever else the link holds.
  const [, level = untitled, ...rest] = game.title.split(" · ");
  const label = element(
    "span",
    "label",
    level,
    rest[0] ? element("bdi", "", rest.join(" · ")) : "",
  );
  const table = element("table", "board");
  game.clues.forEach((clue, cell) => {
    const row = table.rows[rowOf(cell)] ?? table.insertRow();
    row.append(element("td", clue ? "clue" : "", String(clue || "")));
  });
  const frame = Object.assign(element("div", "frame", table), { ariaHidden: "true" });
  const tile = element("a", "", frame, label, element("span", "note"));
  tile.href = game.path;
  drawTile(tile, game);
  return element("li", "", tile);
}

/**
 * Draws now, and whenever a game may have moved on: in another tab, or before Back was pressed.
 * @param {() => void} draw
 */
export function keepDrawn(draw) {
  draw();
  for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, draw);
}
