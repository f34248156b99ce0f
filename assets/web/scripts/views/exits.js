// The ways out of a game's page, each of which takes the game along.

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
      // An embed's storage is its host's, and not the site's own.
      exit.hash = gameFragment(game);
    }
    if (event.type !== "click" || !exit.id) return;
    event.preventDefault();
    if (!open(exit.href)) onBlocked();
  }
  // The first two come before a context menu or a middle click.
  for (const type of ["pointerdown", "focusin", "click"]) addEventListener(type, prepare, true);
}
