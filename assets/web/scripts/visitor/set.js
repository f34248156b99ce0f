// The set that the visitor last saw, so that each of its puzzles can lead on through it.

import { element, find } from "../page.js";

const SET_KEY = "sudolink:set";

/**
 * @param {Record<string, string[][]>} linksByGrid for each grid, the words and the address of each way on
 */
export function rememberSet(linksByGrid) {
  try {
    localStorage.setItem(SET_KEY, JSON.stringify(linksByGrid));
  } catch {
    // The browser's Back button still leads there.
  }
}

/** @param {string} grid */
export function offerSetOf(grid) {
  try {
    /** @type {string[][]} */
    const targets = JSON.parse(localStorage[SET_KEY])[grid];
    const links = targets.map(([words, href]) =>
      Object.assign(element("a", "button small", words), { href }),
    );
    find(".another").prepend(element("p", "actions", ...links));
  } catch {
    // It is in no set, or this is an embed.
  }
}
