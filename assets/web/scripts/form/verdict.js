// Draws the verdict bar and the details below it. The site renders the HTML of both.

import { bit } from "../game/cells.js";
import { element, find } from "../page.js";

const bar = find("#verdict");
const details = find("#preview");

/**
 * Reads the position that the site wrote into an element's data attributes.
 * @param {HTMLElement | null} holder
 * @returns {import("./state.js").Position | null}
 */
export function positionIn(holder) {
  const { entries, notes = "" } = holder?.dataset ?? {};
  const asSet = (/** @type {string} */ run) => [...run].reduce((set, it) => set | bit(+it), 0);
  return entries ? { entries, notes: /\d/.test(notes) ? notes.split(",").map(asSet) : [] } : null;
}

/**
 * Extracts the site's reading from a preview or a page that holds exactly one puzzle.
 * @param {ParentNode} answer
 * @returns {import("./state.js").Reading | undefined}
 */
export function readingIn(answer) {
  const made = answer.querySelector(".made");
  if (!(made instanceof HTMLElement)) return undefined;
  const { grid, lang = "", themeName = "", fontName = "" } = made.dataset;
  const { title = "", author = "" } = made.dataset;
  const cells = (list = "") => (list.match(/\d+/g) ?? []).map(Number);
  return {
    grid,
    position: positionIn(made),
    isProper: "proper" in made.dataset,
    fields: { lang, theme: themeName, font: fontName, title, author },
    open: cells(made.dataset.open),
    suspects: cells(made.dataset.suspects),
  };
}

/** @param {Element[]} parts The summary, then the details. Without any, the form is blank. */
export function drawAnswer(parts = []) {
  bar.replaceChildren(...parts.slice(0, 1));
  details.replaceChildren(...parts.slice(1));
  details.style.minHeight = "";
  if (!isWaiting()) drawVariant();
  hideRepeatedError();
}

/** A variant's board takes the place of the grid's fields. */
export function drawVariant() {
  const board = details.querySelector("template")?.content.cloneNode(true);
  find(".shown-variant").replaceChildren(board ?? "");
  find(".typed").hidden = Boolean(board);
}

/** The details repeat the bar's error only if the bar is too small for all of it. */
export function hideRepeatedError() {
  const [words, notice] = [bar.querySelector(".gist > span"), details.querySelector(".notice.bad")];
  if (!words || !(notice instanceof HTMLElement)) return;
  const isWhole = words.scrollHeight <= words.clientHeight + 1;
  notice.hidden = isWhole && notice.textContent === words.textContent;
}

/** Removes the outdated result at once, but keeps its height so that the layout does not shift. */
export function drawWaiting(words = bar.dataset.pending) {
  const { offsetHeight } = details;
  const summary = element("p", "gist waiting", words ?? "");
  summary.ariaHidden = "true";
  drawAnswer([summary]);
  if (offsetHeight) details.style.minHeight = `${offsetHeight}px`;
}

export const isWaiting = () => Boolean(bar.querySelector(".waiting"));

/** Shows an error as a button that retries. */
export function drawFailure(cause = "failed", words = bar.dataset) {
  const summary = element("button", "gist bad", element("span", "", words[cause] ?? ""));
  drawAnswer([Object.assign(summary, { type: "button", id: "retry" })]);
}

/** The bar's own messages, by their keys. */
export const barText = bar.dataset;

/**
 * @param {string} words
 * @param {Element[]} advice
 */
export function drawRefusal(words = "", ...advice) {
  const summary = element("a", "gist bad", element("span", "", words));
  const notice = element("p", "notice bad", words);
  drawAnswer([Object.assign(summary, { href: "#preview" }), notice, ...advice]);
}

export function goToDetails() {
  details.focus({ preventScroll: true });
  details.scrollIntoView({ block: "nearest" });
}
