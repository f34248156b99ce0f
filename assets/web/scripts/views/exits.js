// Adds the current game to the links that lead away from its page.

import { gameFragment } from "../game/transfer.js";
import { flipsBetween } from "../game/history.js";
import { isSolved } from "../game/marks.js";
import { closest, find, findAll } from "../page.js";
import { sharedResult } from "./finish.js";
import { positionLink } from "./messages.js";

/**
 * @param {import("../game/state.js").Game} game
 * @param {string} link the puzzle's
 * @param {import("../game/slot.js").Slot} slot
 * @param {() => void} onBlocked called where a sandbox lets no tab open
 */
export function watchExits(game, link, slot, onBlocked) {
  /** @param {Event} event */
  function prepare(event) {
    const exit = closest(event, "#site, [data-offer], [href='#share']");
    if (!(exit instanceof HTMLAnchorElement)) return;
    if (exit.hash === "#share") {
      find("#progress").hidden = isSolved(game) || !flipsBetween(game.start, game.marks).length;
      find("#mine").setAttribute("value", positionLink(game, link));
      shareOwnTime(sharedResult(game, slot.result), link);
    } else if (exit.id || game.saveError) {
      // Browsers partition an embed's storage, so the full site cannot read its saved game.
      exit.hash = gameFragment(game);
    }
    if (event.type !== "click" || !exit.id) return;
    event.preventDefault();
    if (!open(exit.href)) onBlocked();
  }
  // The first two come before a context menu or a middle click.
  for (const type of ["pointerdown", "focusin", "click"]) addEventListener(type, prepare, true);
}

/**
 * Once the game is solved, the Share dialog's links and card carry the player's time.
 * @param {ReturnType<typeof sharedResult>} result
 * @param {string} link the puzzle's
 */
function shareOwnTime({ ending, text }, link) {
  for (const field of /** @type {HTMLInputElement[]} */ (findAll("#link, #short"))) {
    field.value = field.defaultValue + ending;
    if (text) field.dataset.text = text;
    else delete field.dataset.text;
  }
  for (const card of /** @type {HTMLImageElement[]} */ (findAll("#share .card"))) {
    const plain = (card.dataset.plain ??= card.src);
    const address = ending ? new URL(`${new URL(link).pathname}${ending}.png`, plain).href : plain;
    if (card.src !== address) card.src = address;
  }
}
