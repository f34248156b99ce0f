// Asks the server about a position.

import { element, find } from "./page.js";

const PATIENCE_MS = 15000;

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
export async function askServer(path) {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const late = new Promise((_, fail) => (signal.onabort = fail));
    const [response] = await Promise.all([
      fetch(path, { signal }),
      Promise.race([(styled ??= loadStyles()), late]),
    ]);
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}
