// The set that this tab last showed, so that each of its puzzles can lead back to it.

const SET_KEY = "sudolink:set";

/** @param {string[]} grids */
export function rememberSet(grids) {
  try {
    sessionStorage.setItem(SET_KEY, [location.pathname, ...grids].join(" "));
  } catch {
    // The browser's Back button still leads there.
  }
}

/** @param {string} grid */
export function offerSetOf(grid) {
  try {
    const [href, ...grids] = sessionStorage[SET_KEY].split(" ");
    const link = document.querySelector("[data-set]");
    if (link && grids.includes(grid)) Object.assign(link, { href, hidden: false });
  } catch {
    // There is none.
  }
}
