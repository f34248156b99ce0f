// Remembers the last set that was opened, so that its puzzles can link to it and to the next one.

import { addressOf } from "../address.js";
import { element, find } from "../page.js";

const SET_KEY = "sudolink:set";

/**
 * @param {Record<string, string[][]>} linksByGrid each link is a label and a route
 */
export function rememberSet(linksByGrid) {
  try {
    localStorage.setItem(SET_KEY, JSON.stringify(linksByGrid));
  } catch {
    // Without storage, the Back button still leads to the set.
  }
}

/** @param {string} name the puzzle's */
export function offerSetOf(name) {
  try {
    /** @type {string[][]} */
    const targets = JSON.parse(localStorage[SET_KEY])[name];
    const links = targets.map(([words, route]) =>
      Object.assign(element("a", "button small", words), { href: addressOf(route) }),
    );
    find(".another").prepend(element("p", "actions", ...links));
  } catch {
    // It is in no set, or this is an embed.
  }
}
