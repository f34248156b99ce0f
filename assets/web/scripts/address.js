// The site may be under a path, such as /sudoku. An address includes that base, and a route does
// not. Only routes are stored, so that what is saved outlives a move of the site.

const { base = "" } = document.documentElement.dataset;

/** @param {string} route */
export const addressOf = (route) => base + route;

/** @param {string} address a path from the host's root, which by default is this page's */
export function routeOf(address = location.pathname) {
  // Some programs write `~` as `%7E`.
  const path = address.replace(/%7e/gi, "~");
  return `${path}/`.startsWith(`${base}/`) ? path.slice(base.length) || "/" : path;
}

/**
 * Another file of this page's release.
 * @param {string} name
 */
export const assetAddress = (name) =>
  new URL(name, /** @type {HTMLScriptElement} */ (document.querySelector("[type=module]")).src)
    .href;
