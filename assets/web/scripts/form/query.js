// Builds the form's query for /new. It escapes as little as possible, so that more fits in a URL.

import { CELLS } from "../game/cells.js";
import { givenMarks } from "../game/marks.js";
import { writePosition } from "../game/position.js";
import { CLASSIC } from "../game/rules.js";
import { CREDITS, shownDigits, shownEntries } from "./state.js";

/** @typedef {import("./state.js").FormState} FormState */

/** @param {string} text */
const escaped = (text) =>
  String(new URLSearchParams({ "": text }))
    .slice(1)
    .replace(/%(2C|2F|3A|3B|40)/g, decodeURIComponent);

/** @param {FormState} state */
const gridFields = (state) => [
  ...[...shownDigits(state)].map((digit) => ["c", digit.replace("0", "")]),
  ...CELLS.filter((cell) => shownEntries(state)[cell] !== "0").map((cell) => ["yours", `${cell}`]),
  ...state.draft.guessed.map((cell) => ["guessed", `${cell}`]),
];

/**
 * The clues that the draft's position and credits belong to, and that position.
 * @param {FormState} state
 */
function originalFields({ draft: { grid, was, position, kept }, offered }) {
  const original = grid ?? was;
  if (!original) return [];
  if (!position) {
    return !grid && CREDITS.some((it) => kept[it] ?? offered[it]) ? [["was", original]] : [];
  }
  const [clues, entries] = [original, position.entries].map((digits) => [...digits].map(Number));
  const puzzle = { rules: CLASSIC, clues };
  const at = writePosition({ ...puzzle, marks: givenMarks(puzzle, entries, position.notes) });
  return Object.entries({ was: original, at });
}

/**
 * @param {FormState} state
 * @param {string[][]} fixed The names and values that the page itself holds.
 */
export function formQuery(state, fixed) {
  const { draft, offered } = state;
  const { text, grid, chosen, kept } = draft;
  const fields = [...(grid ? gridFields(state) : [["text", text]]), ...originalFields(state)];
  for (const name of Object.keys(offered)) {
    const value = chosen[name] ?? kept[name] ?? offered[name];
    if (value || CREDITS.includes(name)) fields.push([name, value]);
    if (name === "short") continue;
    if (!(name in chosen)) fields.push([`was-${name}`, value]);
    else if (!value.trim()) fields.push(["drop", name]);
  }
  return [...fields, ...fixed].map(([name, value]) => `${name}=${escaped(value)}`).join("&");
}
