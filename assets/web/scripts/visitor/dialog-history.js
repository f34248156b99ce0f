// Gives an open dialog an entry in the history, so that Back closes it and does not leave the page.

import { find, findAll } from "../page.js";

/** Whether a dialog's closing is still on its way back to the page's entry. */
let isReturning = false;

function record() {
  // Back from a link that has just been made leads to its form.
  const dialog = find("dialog[open]:not(.ready)");
  if (isReturning || !dialog === !history.state?.dialog) return;
  isReturning = !dialog;
  if (!dialog) return history.back();
  dialog.dispatchEvent(new Event("enter"));
  history.pushState({ ...history.state, dialog: true }, "");
}

function follow() {
  const dialogs = /** @type {HTMLDialogElement[]} */ (findAll("dialog"));
  if (!isReturning) for (const dialog of dialogs) dialog.close();
  isReturning = false;
  record();
}

export function watchDialogs() {
  // A frame shares its history with the page around it.
  if (top !== self) return;
  new MutationObserver(record).observe(document, { attributeFilter: ["open"], subtree: true });
  addEventListener("popstate", follow);
  // Back from another page leads to this one, and not to the dialog that was left open.
  addEventListener("pageshow", ({ persisted }) => (persisted ? follow() : record()));
}
