// Shows the selected cage and the sets of digits that make its sum, or the total of several cages.

import { digitsOf } from "../game/cells.js";
import { digitsOn } from "../game/marks.js";
import { heldIn } from "../game/rules.js";
import { element, translate } from "../page.js";
import { boardCells } from "../views/board.js";

/**
 * @typedef {import("../game/state.js").Game} Game
 * @typedef {import("./rules.js").Cage} Cage
 */

/** With more digits than this, the sets leave no room for a title in words on a phone. */
const MOST_DIGITS = 32;
/** Up to this many have room for plus signs, without which `13` could pass for a number. */
const MOST_ADDED = 21;

/**
 * A set that lacks a digit of the cage is struck through.
 * @param {Game} game
 * @param {Cage} cage
 */
function combinations(game, { cells, sum, sets }) {
  const held = heldIn(digitsOn(game), cells);
  const count = sets.length * cells.length;
  const written = (/** @type {number} */ set) => digitsOf(set).join(count > MOST_ADDED ? "" : "+");
  return [
    element("span", "", count > MOST_DIGITS ? `${sum}:` : translate("cage_of", { sum })),
    ...sets.map((set) => element(held & ~set ? "s" : "b", "", written(set))),
  ];
}

/**
 * What the selection adds up to, if it is made of whole cages that do not overlap.
 * @param {number[]} selection
 * @param {Cage[]} cages
 */
function total(selection, cages) {
  const whole = cages.filter(({ cells }) => cells.every((cell) => selection.includes(cell)));
  const covered = whole.flatMap(({ cells }) => cells);
  const isExact = covered.length === selection.length && new Set(covered).size === covered.length;
  if (!whole.length || !isExact) return [];
  const sums = whole.map(({ sum }) => sum);
  const sum = element("b", "", `${sums.reduce((a, b) => a + b)}`);
  return [element("span", "", sums.length > 6 ? "Σ =" : `${sums.join(" + ")} =`), sum];
}

/**
 * @param {Game} game
 * @param {Cage[]} cages
 */
export function drawCages(game, cages) {
  const selection = game.paused ? [] : game.selection;
  const cage = selection.length
    ? cages.find(({ cells }) => selection.every((cell) => cells.includes(cell)))
    : undefined;
  const parts = cage ? combinations(game, cage) : total(selection, cages);
  document.querySelector("#combinations")?.replaceChildren(...parts.flatMap((it) => [it, " "]));
  // A hint shades its own cells in the same colour, and a finish needs none.
  const isQuiet = ["step", "solved"].includes(game.message?.kind ?? "");
  const lit = (game.settings.highlight && !isQuiet && cage?.cells) || [];
  boardCells.forEach((td, cell) => td.toggleAttribute("data-cage", lit.includes(cell)));
}
