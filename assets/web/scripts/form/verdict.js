// The bar that stays in sight, and the details that it leads to. Both are the site's words.

import { element, find } from "../page.js";

const bar = find("#verdict");
const details = find("#preview");

/**
 * What an answer, or the page that holds one, says of its only puzzle.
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

/** @param {Element[]} parts The gist, then the details. Without any, the form is blank. */
export function drawAnswer(parts = []) {
  bar.replaceChildren(...parts.slice(0, 1));
  details.replaceChildren(...parts.slice(1));
  details.style.minHeight = "";
}

/** The last answer goes at once, since it is of something else. Its room stays, so nothing moves. */
export function drawWaiting(words = bar.dataset.pending) {
  const { offsetHeight } = details;
  const summary = element("p", "gist waiting", words ?? "");
  summary.ariaHidden = "true";
  drawAnswer([summary]);
  if (offsetHeight) details.style.minHeight = `${offsetHeight}px`;
}

/** Pressing it tries again. */
export function drawFailure(cause = "failed", words = bar.dataset) {
  const summary = element("button", "gist bad", element("span", "", words[cause] ?? ""));
  drawAnswer([Object.assign(summary, { type: "button", id: "retry" })]);
}

/** @param {string} cause The name of its words in the bar. */
export function drawRefusal(cause) {
  const words = bar.dataset[cause] ?? "";
  const summary = element("a", "gist bad", element("span", "", words));
  drawAnswer([Object.assign(summary, { href: "#preview" }), element("p", "notice bad", words)]);
}

export function goToDetails() {
  details.focus({ preventScroll: true });
  details.scrollIntoView({ block: "nearest" });
}
