// Asks the site about a position.

import { ask, inTime } from "./asking.js";
import { element, find } from "./page.js";

/** @type {Promise<unknown> | undefined} */
let styled;

/** What only an answer needs comes with the first one, and not with the page. */
const loadStyles = () =>
  new Promise((onload, fail) => {
    /** @type {HTMLLinkElement} */
    const main = find("[rel=stylesheet]");
    const href = new URL("hints.css", main.href);
    const link = Object.assign(element("link", ""), { rel: main.rel, href, onload });
    link.onerror = () => {
      link.remove();
      styled = undefined;
      fail();
    };
    document.head.append(link);
  });

/**
 * Gives nothing where there is no good answer.
 * @param {string} path
 * @returns {Promise<import("./game/coaching.js").Reply | undefined>}
 */
export async function askAbout(path) {
  const [text, isStyled] = await Promise.all([ask(path), inTime((styled ??= loadStyles()))]);
  return text && isStyled ? JSON.parse(text) : undefined;
}
