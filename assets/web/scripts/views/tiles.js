// Small boards that show how far a game has come.

import { addressOf } from "../address.js";
import { rowOf } from "../game/cells.js";
import { localDate } from "../game/days.js";
import { anchor, element, translate } from "../page.js";
import { aboutIn, embedOf } from "../record/load.js";
import { cellsIn } from "./cells.js";
import { caption, headline } from "./naming.js";
import { clockText } from "./tally.js";

/**
 * @typedef {import("../game/library.js").Progress} Progress
 * @typedef {import("../game/results.js").Result} Result
 */

/**
 * Says how far a game has come, or nothing if it has not begun. A result outlasts a restart.
 * @param {Progress} [game]
 * @param {Result} [result]
 */
export function progressText(game, result) {
  if (result)
    return translate("solved") + (result.untimed ? "" : ` · ${clockText(result.seconds)}`);
  if (!game?.isBegun) return "";
  const [filled, { empty }] = [game.entries.filter(Boolean).length, game];
  return `${translate("filled", { filled, empty })} · ${clockText(game.seconds)}`;
}

/**
 * @param {HTMLElement} tile
 * @param {Progress} [game]
 * @param {Result} [result]
 */
export function drawTile(tile, game, result) {
  // A solved game shows only its clues, so that it spoils nothing for an onlooker.
  const entries = game && !game.isFinished && !result ? game.entries : [];
  cellsIn(tile).forEach((td, cell) => {
    if (!td.matches(".clue")) td.textContent = String(entries[cell] || "");
  });
  tile.classList.toggle("solved", Boolean(result));
  const note = tile.querySelector(".note");
  note?.classList.toggle("unique", Boolean(result));
  note?.replaceChildren(progressText(game, result));
}

/**
 * A list item that leads back to a game.
 * @param {Progress} game
 */
export function gameItem(game) {
  const frame = Object.assign(element("div", "frame"), { ariaHidden: "true" });
  const label = element("span", "label");
  const tile = anchor(addressOf(game.path), "", frame, label, element("span", "note"));
  /** @type {(about: Progress["about"], board: Element[]) => void} */
  const draw = (about, board) => {
    label.replaceChildren(headline(about), " ", element("bdi", "", caption(game.name, about)));
    frame.replaceChildren(...board);
    drawTile(tile, game);
  };
  draw(game.about, [classicBoard(game.grid)]);
  if (!game.grid || !game.about) {
    embedOf(game.path).then((page) => {
      const drawn = page.querySelectorAll(".frame > :is(.figures, .board)");
      const board = game.grid
        ? [classicBoard(game.grid)]
        : [...drawn].map((it) => document.importNode(it, true));
      if (drawn.length) draw(aboutIn(page), board);
    });
  }
  return element("li", "", tile);
}

/** @param {string} [grid] without one, the board is a blank square */
export function classicBoard(grid = "") {
  const table = element("table", "board");
  [...grid].map(Number).forEach((clue, cell) => {
    const row = table.rows[rowOf(cell)] ?? table.insertRow();
    row.append(element("td", clue ? "clue" : "", String(clue || "")));
  });
  return table;
}

/**
 * Draws now, at midnight, and whenever a game may have moved on: in another tab, or before Back was pressed.
 * @param {() => void} draw
 */
export function keepDrawn(draw) {
  draw();
  for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, draw);
  // A timer that waits for midnight would be late after the device has slept.
  let day = localDate();
  setInterval(() => day !== (day = localDate()) && draw(), 1000);
}
