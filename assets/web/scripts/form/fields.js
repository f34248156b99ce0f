// Reads the initial state from the form's fields, and draws the state into them.

import { find, findAll } from "../page.js";
import { CREDITS, NO_CLUES, clashingCells, gridAsText, isBlank } from "./state.js";
import { askedCell, doubtsOf, shownFields, shownGrid } from "./state.js";

/** @typedef {import("./state.js").FormState} FormState */

/** @type {HTMLFormElement} */
export const formElement = find("form.create");
/** @type {HTMLTextAreaElement} */
export const textField = find("#text");
/** @type {HTMLInputElement[]} */
export const cellFields = findAll(".typed input");
/** @type {HTMLInputElement[]} */
export const choiceFields = findAll(".options [id][name], [name=short]");
export const isEditor = formElement.matches(".editor");

/** @param {HTMLInputElement} field */
export const valueOf = (field) => (field.type !== "checkbox" || field.checked ? field.value : "");

/** @returns {FormState} */
export function stateOfPage() {
  const [text, typed] = [textField.value, cellFields.map((it) => it.value.normalize("NFKC"))];
  const grid = typed.map((value) => (/^[1-9]$/.test(value) ? value : "0")).join("");
  /** @type {import("./state.js").Fields[]} */
  const [offered, chosen] = [{}, {}];
  for (const field of choiceFields) {
    const [name, value] = [field.name, valueOf(field)];
    const was = document.querySelector(`[name=was-${name}]`)?.getAttribute("value");
    offered[name] = was ?? "";
    if (value !== offered[name]) chosen[name] = value;
  }
  const asText = { text, grid: null, chosen, kept: {} };
  const asGrid = { ...asText, text: gridAsText(grid), grid };
  const state = { draft: asText, earlier: [], offered, reading: null, cursor: 0, trail: [] };
  if (grid === NO_CLUES) return state;
  if (isBlank(asText)) return { ...state, draft: asGrid };
  if (!isEditor || text !== textField.defaultValue) return { ...state, earlier: [asGrid] };
  return { ...state, draft: isAsSent() ? { ...asGrid, text } : asGrid };
}

/** Whether nothing was typed before the script arrived. */
export const isAsSent = () =>
  [textField, ...cellFields].every((field) => field.value === field.defaultValue);

/**
 * Setting a value moves the caret, so the same one is left alone.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} value
 */
function show(field, value) {
  if (field.value !== value) field.value = value;
}

/** @param {FormState} state */
export function drawFields(state) {
  show(textField, state.draft.text);
  drawGrid(state);
  const values = shownFields(state);
  for (const field of choiceFields) {
    const value = values[field.name];
    if (field.type === "checkbox") field.checked = Boolean(value);
    else show(field, value);
    if (!CREDITS.includes(field.name)) continue;
    const length = [...value.trim().normalize()].length;
    field.ariaInvalid = length > Number(field.dataset.most) ? "true" : null;
    if (value && value !== field.dataset.drawn) find(".credits").setAttribute("open", "");
    field.dataset.drawn = value;
  }
  find("#undo").hidden = !state.earlier.length;
  find("#clear").hidden = isBlank(state.draft);
}

/** @param {FormState} state */
function drawGrid(state) {
  const grid = shownGrid(state);
  const { open = [], suspects = [] } = state.reading ?? {};
  const marks = Object.entries({
    clash: clashingCells(grid),
    open,
    suspect: suspects,
    doubt: doubtsOf(state),
  });
  const hasFocus = cellFields.some((field) => field === document.activeElement);
  cellFields.forEach((field, cell) => {
    const names = marks.flatMap(([name, cells]) => (cells.includes(cell) ? name : []));
    if (cell === askedCell(state)) names.push("asked");
    const isCursor = cell === state.cursor;
    show(field, grid[cell].replace("0", ""));
    field.placeholder = open.includes(cell) ? "?" : "";
    field.ariaInvalid = names.length ? "true" : null;
    // The grid is one stop for the Tab key; the arrows move within it.
    field.tabIndex = isCursor ? 0 : -1;
    field.parentElement?.setAttribute("class", [...names, isCursor ? "cursor" : ""].join(" "));
  });
  if (hasFocus) cellFields[state.cursor].focus();
}
