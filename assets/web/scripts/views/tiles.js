// Small boards that show how far a game has come.

import { addressOf } from "../address.js";
import { rowOf } from "../game/cells.js";
import { element, find, interpolate } from "../page.js";
import { ask } from "../request.js";
import { cellsIn } from "./cells.js";
import { clockText } from "./clock.js";

/** @typedef {import("../game/library.js").Progress} Progress */

/**
 * Says how far a game has come, or nothing if it has not begun.
 * @param {Element} note
 * @param {Progress} [game]
 */
export function drawProgress(note, game) {
  note.classList.toggle("unique", Boolean(game?.isFinished));
  note.textContent = "";
  if (!game?.isBegun && !game?.isFinished) return;
  const words = find(".tiles").dataset;
  const [filled, { empty }] = [game.entries.filter(Boolean).length, game];
  const state = game.isFinished ? words.solved : interpolate(words.filled, { filled, empty });
  note.textContent = `${state} · ${clockText(game.seconds)}`;
}

/**
 * @param {HTMLElement} tile
 * @param {Progress} [game]
 */
export function drawTile(tile, game) {
  // A solved game shows only its clues, so that it spoils nothing for an onlooker.
  const entries = game && !game.isFinished ? game.entries : [];
  cellsIn(tile).forEach((td, cell) => {
    if (!td.matches(".clue")) td.textContent = String(entries[cell] || "");
  });
  tile.classList.toggle("solved", Boolean(game?.isFinished));
  drawProgress(tile.children[2], game);
}

/**
 * Builds a list item with the same markup as the server's tiles.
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
  const frame = Object.assign(element("div", "frame"), { ariaHidden: "true" });
  const tile = element("a", "", frame, label, element("span", "note"));
  tile.href = addressOf(game.path);
  /** @param {Element[]} board */
  const draw = (...board) => {
    frame.replaceChildren(...board);
    drawTile(tile, game);
  };
  draw(classicBoard(game.grid));
  if (!game.grid) variantBoard(game.path).then((board) => board.length && draw(...board));
  return element("li", "", tile);
}

/** @param {string} [grid] without one, the board is a blank square */
function classicBoard(grid = "") {
  const table = element("table", "board");
  [...grid].map(Number).forEach((clue, cell) => {
    const row = table.rows[rowOf(cell)] ?? table.insertRow();
    row.append(element("td", clue ? "clue" : "", String(clue || "")));
  });
  return table;
}

/**
 * Only the site can draw a variant, so its board is taken from its embed.
 * @param {string} path
 */
async function variantBoard(path) {
  const html = await ask(addressOf(`${path}/embed`), (text) => text.includes('class="figures"'));
  const page = new DOMParser().parseFromString(html ?? "", "text/html");
  return [...page.querySelectorAll(".frame > :is(.figures, .board)")];
}

/**
 * Draws now, and whenever a game may have moved on: in another tab, or before Back was pressed.
 * @param {() => void} draw
 */
export function keepDrawn(draw) {
  draw();
  for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, draw);
}
