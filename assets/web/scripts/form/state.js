// The form's one state, and the moves that change it as a whole. It needs no DOM.
//
// The puzzle is either the text or the grid, whichever was changed last. The other only shows it,
// so the two cannot disagree.

import { CELLS } from "../game/cells.js";
import { CLASSIC } from "../game/rules.js";

export const NO_CLUES = "0".repeat(81);
export const CREDITS = ["title", "author"];
const NO_CREDITS = { title: "", author: "" };
const MAX_UNDO = 200;

/** @typedef {Record<string, string>} Fields Values, by their fields' names. */

/**
 * @typedef {object} Position
 * @property {string} entries 81 digits.
 * @property {number[]} notes A set of digits for each cell, or empty if there are none.
 */

/**
 * All that the visitor has put in.
 * @typedef {object} Draft
 * @property {string} text
 * @property {string | null} grid The clues' 81 digits, or null while the text is the puzzle.
 * @property {string | null} was The clues before the text was changed. The site gives their position
 *   and credits to the text's puzzle only if that is a correction of them.
 * @property {Position | null} position The game on those clues, or on `grid`.
 * @property {number[]} guessed The cells that a repair changed, until they are compared or written.
 * @property {Fields} chosen The fields that the visitor has set.
 * @property {Fields} kept Values from a pasted link, which survive edits to its grid.
 * @property {Scan} [scan] Set if the grid was read from a picture.
 */

/**
 * @typedef {Pick<import("../scan/module.js").Scanned, "doubtful" | "whose" | "mixed" | "changed" | "others">
 *   & { id: number }} Scan A cell stays doubtful until it is confirmed or written.
 */

/**
 * The site's interpretation of the input.
 * @typedef {object} Reading
 * @property {string} [grid] There is none for a variant, which the grid's fields cannot show.
 * @property {Position | null} position
 * @property {boolean} isProper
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
 * @property {number[]} erased The empty cells that last held an entry.
 * @property {boolean | null} switches Whether a tap switches a digit, if the visitor has said.
 * @property {number} [tapped] The cell that a tap switched, until the next move.
 */

/** @param {string} grid */
export const gridAsText = (grid) =>
  grid === NO_CLUES ? "" : grid.replaceAll("0", ".").replace(/.{9}(?=.)/g, "$&\n");

/** @param {FormState} state */
export const shownGrid = ({ draft, reading }) => draft.grid ?? reading?.grid ?? NO_CLUES;

/** @param {FormState} state */
export const shownPosition = ({ draft, reading }) =>
  draft.grid ? draft.position : (reading?.position ?? null);

/** @param {FormState} state */
export const shownEntries = (state) => shownPosition(state)?.entries ?? NO_CLUES;

/**
 * The clues and the entries together.
 * @param {FormState} state
 */
export const shownDigits = (state) =>
  shownGrid(state).replace(/0/g, (_, cell) => shownEntries(state)[cell]);

/**
 * Whether there is a game to go on with.
 * @param {FormState} state
 */
export const hasMarks = (state) =>
  shownEntries(state) !== NO_CLUES || Boolean(shownPosition(state)?.notes.some(Boolean));

/**
 * The site decides which values a pasted link contributes, so its reading overrides the defaults.
 * Until it has read a text, the last puzzle's credits are not shown as that text's.
 * @param {FormState} state
 * @returns {Fields}
 */
export const shownFields = ({ draft, offered, reading }) => ({
  ...offered,
  ...draft.kept,
  ...(!draft.grid && NO_CREDITS),
  ...reading?.fields,
  ...draft.chosen,
});

/** @param {Draft} draft */
export const isBlank = ({ text, grid, position }) =>
  !text.trim() && !(grid && Number(position?.entries));

/**
 * Whether the grid is being typed in order, and its last cell is still to come.
 * @param {FormState} state
 */
export const isTyping = ({ draft: { grid, scan, position }, cursor, trail }) =>
  !scan && !position && Number(grid?.slice(cursor)) === 0 && (cursor < 80 || trail.at(-1) === 79);

/** @param {string} grid */
export const clashingCells = (grid) =>
  CELLS.filter(
    (at) => grid[at] !== "0" && CLASSIC.peers[at].some((peer) => grid[peer] === grid[at]),
  );

/**
 * Changes the draft, so that the site has to read it again.
 * @param {FormState} state
 * @param {Partial<Draft>} change
 */
export function amend(state, change, canBeUndone = true) {
  if (canBeUndone) {
    state.earlier = [...state.earlier.slice(-MAX_UNDO), state.draft];
  }
  Object.assign(state, { draft: { ...state.draft, ...change }, reading: null, tapped: undefined });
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
    was: draft.grid ?? draft.was,
    guessed: [],
    scan: undefined,
    chosen: Object.fromEntries(chosen),
  };
  amend(state, change, !isKeyStroke || draft.grid !== null);
  Object.assign(state, { trail: [], erased: [], switches: null });
}

/**
 * The values that a pasted link brought, which have to outlast its text.
 * @param {FormState} state
 */
function keptFields({ draft, offered, reading }) {
  const fields = reading?.fields ?? { ...draft.kept, ...(!draft.grid && NO_CREDITS) };
  const own = Object.entries(fields).filter(
    ([name, value]) => value !== offered[name] && !(name in draft.chosen),
  );
  return Object.fromEntries(own);
}

/**
 * Corrects the puzzle that is shown. Its notes stay, and so do its entries where no clue stands.
 * @param {FormState} state
 * @param {string} grid
 */
export function setGrid(state, grid, written = shownEntries(state)) {
  const entries = written.replace(/\d/g, (digit, cell) => (grid[cell] === "0" ? digit : "0"));
  const [before, shown] = [shownGrid(state), shownPosition(state)];
  if (grid === before && entries === shownEntries(state)) return;
  amend(state, {
    text: gridAsText(grid),
    grid,
    position: shown || entries !== NO_CLUES ? { entries, notes: shown?.notes ?? [] } : null,
    guessed: state.draft.guessed.filter((cell) => grid[cell] === before[cell]),
    kept: keptFields(state),
  });
}

/**
 * Puts another puzzle into the grid. It gets neither the last one's game nor its credits.
 * @param {FormState} state
 * @param {string} grid
 * @param {string} entries
 * @param {Scan} [scan]
 */
export function setPuzzle(state, grid, entries = NO_CLUES, scan = undefined) {
  const position = entries === NO_CLUES ? null : { entries, notes: [] };
  const kept = { ...keptFields(state), ...NO_CREDITS };
  amend(state, { text: gridAsText(grid), grid, position, guessed: [], kept, scan });
  Object.assign(state, { erased: [], switches: null });
}

/**
 * @param {FormState} state
 * @param {number} cell One that is off the grid changes nothing.
 */
export function placeCursor(state, cell) {
  if (cell in CELLS) Object.assign(state, { cursor: cell, trail: [], tapped: undefined });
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
  const puzzle = { text: "", grid: null, was: null, position: null, guessed: [], scan: undefined };
  amend(state, { ...puzzle, chosen: Object.fromEntries(chosen), kept: NO_CREDITS });
  Object.assign(state, { erased: [], switches: null });
  placeCursor(state, 0);
}

/** @param {FormState} state */
export function undo(state) {
  const draft = state.earlier.pop();
  if (!draft) return;
  // Undo restores only the puzzle, so options that were chosen later are kept.
  const chosen = { ...draft.chosen, ...state.draft.chosen };
  const openCells = (/** @type {Draft} */ { scan }) =>
    scan ? [...scan.doubtful, ...scan.whose] : [];
  const restored = openCells(draft).find((cell) => !openCells(state.draft).includes(cell));
  Object.assign(state, { draft: { ...draft, chosen }, reading: null });
  placeCursor(state, restored ?? state.trail.at(-1) ?? state.cursor);
}
