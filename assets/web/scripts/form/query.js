// Builds the form's query for /new. It escapes as little as possible, so that more fits in a URL.

import { CREDITS } from "./state.js";

/** @param {string} text */
const escaped = (text) =>
  String(new URLSearchParams({ "": text }))
    .slice(1)
    .replace(/%(2C|2F|3A|3B|40)/g, decodeURIComponent);

/**
 * @param {import("./state.js").FormState} state
 * @param {string[][]} fixed The names and values that the page itself holds.
 */
export function formQuery({ draft, offered }, fixed) {
  const { text, grid, chosen, kept } = draft;
  const fields = grid ? [...grid].map((digit) => ["c", digit.replace("0", "")]) : [["text", text]];
  for (const name of Object.keys(offered)) {
    const value = chosen[name] ?? kept[name] ?? offered[name];
    if (value || CREDITS.includes(name)) fields.push([name, value]);
    if (name === "short") continue;
    if (!(name in chosen)) fields.push([`was-${name}`, value]);
    else if (!value.trim()) fields.push(["drop", name]);
  }
  return [...fields, ...fixed].map(([name, value]) => `${name}=${escaped(value)}`).join("&");
}
