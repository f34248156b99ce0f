// The form's one state, and the moves that change it. It needs no DOM.
//
// The puzzle is either the text or the grid, whichever was changed last. The other only shows it,
// so the two cannot disagree.

import { CELLS, PEERS } from "../game/cells.js";

export const NO_CLUES = "0".repeat(81);
export const CREDITS = ["title", "author"];
const MAX_UNDO = 200;

/** @typedef {Record<string, string>} Fields Values, by their fields' names. */

/**
 * All that the visitor has put in.
 * @typedef {object} Draft
 * @property {string} text
 * @property {string | null} grid 81 digits, or null while the text is the puzzle.
 * @property {Fields} chosen The fields that the visitor has set.
 * @property {Fields} kept Values from a pasted link, which survive edits to its grid.
 * @property {Scan} [scan] Set if the grid was read from a picture.
 */

/**
 * @typedef {Pick<import("../scan/module.js").Scanned, "doubtful" | "changed" | "entries" | "others">
 *   & { id: number }} Scan A cell stays doubtful until it is confirmed or written.
 */

/**
 * The site's interpretation of the input.
 * @typedef {object} Reading
 * @property {string} grid
 * @property {Fields} fields
 * @property {number[]} open The cells in which solutions differ.
 * @property {number[]} suspects The clues that may be mistyped.
 */

/**
 * @typedef {object} FormState
 * @property {Draft} draft
 * @property {Draft[]} earlier What Undo goes back to, the latest last.
 * @property {Fields} offered The page's default value for each field.
 * @property {Reading | null} reading
 * @property {number} cursor The cell that the next digit goes to.
 * @property {number[]} trail The cells typed since the cursor was last placed.
 */

/** @param {string} grid */
export const gridAsText = (grid) =>
  grid === NO_CLUES ? "" : grid.replaceAll("0", ".").replace(/.{9}(?=.)/g, "$&\n");

/** @param {FormState} state */
export const shownGrid = ({ draft, reading }) => draft.grid ?? reading?.grid ?? NO_CLUES;

/**
 * The site decides which values a pasted link contributes, so its reading overrides the defaults.
 * @param {FormState} state
 */
export const shownFields = ({ draft, offered, reading }) => ({
  ...offered,
  ...draft.kept,
  ...reading?.fields,
  ...draft.chosen,
});

/** @param {Draft} draft */
export const isBlank = ({ text }) => !text.trim();

/**
 * Whether the grid is being typed in order, and its last cell is still to come.
 * @param {FormState} state
 */
export const isTyping = ({ draft: { grid, scan }, cursor, trail }) =>
  !scan && Number(grid?.slice(cursor)) === 0 && (cursor < 80 || trail.at(-1) === 79);

/** @param {string} grid */
export const clashingCells = (grid) =>
  CELLS.filter((at) => grid[at] !== "0" && PEERS[at].some((peer) => grid[peer] === grid[at]));

/**
 * @param {FormState} state
 * @param {Partial<Draft>} change
 */
function replacePuzzle(state, change, canBeUndone = true) {
  if (canBeUndone) {
    state.earlier = [...state.earlier.slice(-MAX_UNDO), state.draft];
  }
  Object.assign(state, { draft: { ...state.draft, ...change }, reading: null });
}

/**
 * @param {FormState} state
 * @param {string} text
 * @param {boolean} isKeyStroke A run of these is undone as one.
 */
export function setText(state, text, isKeyStroke = false) {
  const { draft, offered } = state;
  // Clearing a pasted link's title or author does not apply to the next text that is pasted.
  const isOfSource = (/** @type {string} */ name) => !(draft.kept[name] ?? offered[name]);
  const chosen = Object.entries(draft.chosen).filter(
    ([name, value]) => value || !CREDITS.includes(name) || !isOfSource(name),
  );
  // A textarea holds every line break as one character.
  const change = {
    text: text.replace(/\r\n?/g, "\n"),
    grid: null,
    scan: undefined,
    chosen: Object.fromEntries(chosen),
  };
  replacePuzzle(state, change, !isKeyStroke || draft.grid !== null);
  state.trail = [];
}

/**
 * @param {FormState} state
 * @param {string} grid
 */
export function setGrid(state, grid) {
  if (grid === shownGrid(state)) return;
  const { draft, offered, reading } = state;
  const own = Object.entries(reading?.fields ?? draft.kept).filter(
    ([name, value]) => value !== offered[name] && !(name in draft.chosen),
  );
  replacePuzzle(state, { text: gridAsText(grid), grid, kept: Object.fromEntries(own) });
}

/**
 * Writes rows of digits, with "0" for a blank, from the cursor on.
 * @param {FormState} state
 * @param {string[]} rows
 */
export function writeRows(state, rows) {
  const digits = [...shownGrid(state)];
  rows.forEach((row, down) => digits.splice(state.cursor + 9 * down, row.length, ...row));
  setGrid(state, digits.join(""));
  const isWritten = (/** @type {number} */ cell) =>
    rows.some((row, down) => row[cell - state.cursor - 9 * down]);
  dropDoubts(state, doubtsOf(state).filter(isWritten));
}

/** @param {FormState} state */
export const doubtsOf = ({ draft }) => draft.scan?.doubtful ?? [];

/**
 * The doubtful cell that is asked about: the cursor's, or the next.
 * @param {FormState} state
 */
export const askedCell = (state) =>
  doubtsOf(state).find((cell) => cell >= state.cursor) ?? doubtsOf(state)[0];

/**
 * @param {FormState} state
 * @param {number[]} cells
 */
function dropDoubts(state, cells) {
  const { scan } = state.draft;
  if (!scan || !cells.length) return;
  const doubtful = scan.doubtful.filter((cell) => !cells.includes(cell));
  state.draft = { ...state.draft, scan: { ...scan, doubtful } };
}

/**
 * @param {FormState} state
 * @param {string} grid
 * @param {Scan} scan
 */
export function setScanned(state, grid, scan) {
  replacePuzzle(state, { text: gridAsText(grid), grid, scan });
  placeCursor(state, scan.doubtful[0] ?? 0);
}

/**
 * Accepts doubtful cells as they were read, and moves to the next one.
 * @param {FormState} state
 */
export function confirmCells(state, cells = [askedCell(state)]) {
  replacePuzzle(state, {});
  dropDoubts(state, cells);
  placeCursor(state, askedCell(state));
}

/**
 * @param {FormState} state
 * @param {number} cell One that is off the grid changes nothing.
 */
export function placeCursor(state, cell) {
  if (cell in CELLS) Object.assign(state, { cursor: cell, trail: [] });
}

/**
 * @param {FormState} state
 * @param {string} digit "0" leaves a blank.
 */
export function typeDigit(state, digit) {
  const wasAsked = doubtsOf(state).includes(state.cursor);
  writeRows(state, [digit]);
  if (wasAsked) return placeCursor(state, askedCell(state));
  if (state.trail.at(-1) !== state.cursor) state.trail.push(state.cursor);
  state.cursor = Math.min(state.cursor + 1, 80);
}

/**
 * Erases what was just typed, or else the cursor's digit, or else the one before it.
 * @param {FormState} state
 */
export function backspace(state) {
  const isFilled = shownGrid(state)[state.cursor] !== "0";
  state.cursor = state.trail.pop() ?? Math.max(state.cursor - (isFilled ? 0 : 1), 0);
  writeRows(state, ["0"]);
}

/**
 * @param {FormState} state
 * @param {string} name
 * @param {string} value
 */
export function choose(state, name, value) {
  state.draft = { ...state.draft, chosen: { ...state.draft.chosen, [name]: value } };
}

/**
 * Clears the puzzle with its title and author, but keeps the chosen language, theme and font.
 * @param {FormState} state
 */
export function clear(state) {
  const chosen = Object.entries(state.draft.chosen).filter(([name]) => !CREDITS.includes(name));
  const kept = { title: "", author: "" };
  const puzzle = { text: "", grid: null, scan: undefined };
  replacePuzzle(state, { ...puzzle, chosen: Object.fromEntries(chosen), kept });
  placeCursor(state, 0);
}

/** @param {FormState} state */
export function undo(state) {
  const draft = state.earlier.pop();
  if (!draft) return;
  // Undo restores only the puzzle, so options that were chosen later are kept.
  const chosen = { ...draft.chosen, ...state.draft.chosen };
  const restored = draft.scan?.doubtful.find((cell) => !doubtsOf(state).includes(cell));
  Object.assign(state, { draft: { ...draft, chosen }, reading: null });
  placeCursor(state, restored ?? state.trail.at(-1) ?? state.cursor);
}
