// Adds the current game to the links that lead away from its page.

import { gameFragment } from "../game/transfer.js";
import { flipsBetween } from "../game/history.js";
import { closest, find } from "../page.js";
import { positionLink } from "./messages.js";

/**
 * @param {import("../game/state.js").Game} game
 * @param {string} link the puzzle's
 * @param {() => void} onBlocked called where a sandbox lets no tab open
 */
export function watchExits(game, link, onBlocked) {
  /** @param {Event} event */
  function prepare(event) {
    const exit = closest(event, "#site, [data-offer], [href='#share']");
    if (!(exit instanceof HTMLAnchorElement)) return;
    if (exit.hash === "#share") {
      find("#progress").hidden = !flipsBetween(game.start, game.marks).length;
      find("#mine").setAttribute("value", positionLink(game, link));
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
