// Shows the sets of digits that make the selected cage's sum.

import { digitsOf } from "../game/cells.js";
import { digitsOn } from "../game/marks.js";
import { heldIn } from "../game/rules.js";
import { element } from "../page.js";

/**
 * A set that lacks a digit of the cage is struck through.
 * @param {import("../game/state.js").Game} game
 * @param {import("./rules.js").Cage[]} cages
 */
export function drawCombinations(game, cages) {
  const { selection, paused } = game;
  const holder = document.querySelector("#combinations");
  const cage = cages.find(({ cells }) => selection.every((cell) => cells.includes(cell)));
  if (!cage || !selection.length || paused) return holder?.replaceChildren();
  const held = heldIn(digitsOn(game), cage.cells);
  const sets = cage.sets.map((set) => element(held & ~set ? "s" : "b", "", digitsOf(set).join("")));
  holder?.replaceChildren(element("span", "", cage.title), ...sets.flatMap((set) => [" ", set]));
}
