// The set that the visitor last saw, so that each of its puzzles can lead on through it.

import { element, find } from "../page.js";

const SET_KEY = "sudolink:set";

/**
 * @param {Record<string, string[][]>} ways for each grid, the words and the address of each way on
 */
export function rememberSet(ways) {
  try {
    localStorage.setItem(SET_KEY, JSON.stringify(ways));
  } catch {
    // The browser's Back button still leads there.
  }
}

/** @param {string} grid */
export function offerSetOf(grid) {
  try {
    /** @type {string[][]} */
    const ways = JSON.parse(localStorage[SET_KEY])[grid];
    const links = ways.map(([words, href]) =>
      Object.assign(element("a", "button small", words), { href }),
    );
    find(".another").prepend(element("p", "actions", ...links));
  } catch {
    // It is in no set, or this is an embed.
  }
}
