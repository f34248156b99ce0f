// A game's time and help, in words.

import { translate } from "../page.js";

/** @param {number} seconds */
export function clockText(seconds) {
  const minutes = Math.floor(seconds / 60);
  const padded = (/** @type {number} */ count) => String(Math.floor(count % 60)).padStart(2, "0");
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${start}:${padded(seconds)}`;
}

/** @param {import("../game/state.js").Tally} tally */
export const helpText = ({ hints, checks, aids }) =>
  [
    hints && translate("hints_used", { n: hints }),
    checks && translate("checks_used", { n: checks }),
    ...aids.map((aid) => translate(`used_${aid}`)),
  ]
    .filter(Boolean)
    .join(" · ");
