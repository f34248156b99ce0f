// The buttons that copy, share and print.

import { announce, closest, find, findAll, translate } from "./page.js";
import "./pictures.js";

/**
 * Copies a field's text. Where the clipboard is closed to scripts, the text is left selected.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {HTMLElement} button
 */
export async function copy(field, button) {
  let outcome = "copied";
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    field.hidden = false;
    field.select();
    if (!document.execCommand("copy")) outcome = "copy_by_hand";
  }
  announce(translate(outcome));
  button.dataset.outcome = translate(outcome);
  setTimeout(() => delete button.dataset.outcome, 1800);
}

/**
 * Opens the system's share sheet, or copies where there is none.
 * @param {ShareData} data
 * @param {HTMLInputElement} field
 * @param {HTMLElement} button
 */
export async function share(data, field, button) {
  try {
    await navigator.share(data);
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) await copy(field, button);
  }
}

for (const button of findAll("[data-share]")) button.hidden = !navigator.share;

document.addEventListener("click", (event) => {
  const button = closest(event, "[data-copy], [data-share], [data-print]");
  if (!button) return;
  const { copy: copied, share: shared } = button.dataset;
  if (!copied && !shared) return print();
  /** @type {HTMLInputElement} */
  const field = find(`#${copied ?? shared}`);
  if (copied) copy(field, button);
  else share({ title: document.title, url: field.value, ...field.dataset }, field, button);
});
