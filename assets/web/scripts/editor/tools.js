// The editor's tools, by the `data-tool` of their keys.

/**
 * @typedef {object} Tool
 * @property {"digit" | "group" | "line" | "edge" | "cell" | "corner" | "outside"} shape
 * @property {string[]} names The marks that it draws. Of several, each tap gives the next.
 * @property {string} [hint] Says how, if its shape's words do not.
 */

/** @type {Record<string, Tool>} */
export const TOOLS = {
  digit: { shape: "digit", names: ["digit"] },
  cage: { shape: "group", names: ["cage"], hint: "cage" },
  region: { shape: "group", names: ["region"] },
  thermo: { shape: "line", names: ["thermo"], hint: "thermo" },
  dot: { shape: "edge", names: ["white", "black"] },
  arrow: { shape: "line", names: ["arrow"], hint: "arrow" },
  oval: { shape: "group", names: ["arrow"], hint: "oval" },
  xv: { shape: "edge", names: ["x", "v"] },
  parity: { shape: "cell", names: ["odd", "even"] },
  whispers: { shape: "line", names: ["whispers"] },
  renban: { shape: "line", names: ["renban"] },
  palindrome: { shape: "line", names: ["palindrome"] },
  sum: { shape: "line", names: ["sum"] },
  between: { shape: "line", names: ["between"] },
  quad: { shape: "corner", names: ["quad"] },
  little: { shape: "outside", names: ["little"] },
  sandwich: { shape: "outside", names: ["sandwich"] },
  extra: { shape: "group", names: ["extra"] },
  overlay: { shape: "group", names: ["cage"], hint: "cage" },
};

/**
 * How many digits a mark's number may have.
 * @type {Record<string, number | undefined>}
 */
export const PLACES = { cage: 2, little: 2, sandwich: 2, quad: 4, white: 1, black: 1, whispers: 1 };

/**
 * The first tool that draws a mark. A rule for the whole grid has none.
 * @param {string} name
 */
export const toolFor = (name) => Object.keys(TOOLS).find((it) => TOOLS[it].names.includes(name));
