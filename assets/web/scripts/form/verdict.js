// Draws the verdict bar and the details below it. The site renders the HTML of both.

import { element, find } from "../page.js";

const bar = find("#verdict");
const details = find("#preview");

/**
 * Extracts the site's reading from a preview or a page that holds exactly one puzzle.
 * @param {ParentNode} answer
 * @returns {import("./state.js").Reading | undefined}
 */
export function readingIn(answer) {
  const made = answer.querySelector(".made");
  if (!(made instanceof HTMLElement)) return undefined;
  const { grid = "", lang = "", themeName = "", fontName = "" } = made.dataset;
  const { title = "", author = "" } = made.dataset;
  const cells = (list = "") => (list.match(/\d+/g) ?? []).map(Number);
  return {
    grid,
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
}

/** Removes the outdated result at once, but keeps its height so that the layout does not shift. */
export function drawWaiting(words = bar.dataset.pending) {
  const { offsetHeight } = details;
  const summary = element("p", "gist waiting", words ?? "");
  summary.ariaHidden = "true";
  drawAnswer([summary]);
  if (offsetHeight) details.style.minHeight = `${offsetHeight}px`;
}

/** Shows an error as a button that retries. */
export function drawFailure(cause = "failed", words = bar.dataset) {
  const summary = element("button", "gist bad", element("span", "", words[cause] ?? ""));
  drawAnswer([Object.assign(summary, { type: "button", id: "retry" })]);
}

/** @param {string} cause The key of its message in the bar's data attributes. */
export function drawRefusal(cause) {
  const words = bar.dataset[cause] ?? "";
  const summary = element("a", "gist bad", element("span", "", words));
  drawAnswer([Object.assign(summary, { href: "#preview" }), element("p", "notice bad", words)]);
}

export function goToDetails() {
  details.focus({ preventScroll: true });
  details.scrollIntoView({ block: "nearest" });
}
