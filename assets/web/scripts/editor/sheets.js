// Gives an open dialog an entry in the history, so that Back closes it and does not leave the editor.

import { findAll } from "../page.js";

/** @type {HTMLDialogElement[]} */
const dialogs = findAll("#toolbox, #publish");

/** Whether a dialog's closing is still on its way back to the board's entry. */
let isReturning = false;

function record() {
  const sheet = dialogs.find((it) => it.open)?.id;
  if (isReturning || Boolean(sheet) === Boolean(history.state?.sheet)) return;
  if (!sheet) {
    isReturning = true;
    return history.back();
  }
  // The link's page will replace the dialog's entry, so the board's is marked while it can be.
  if (sheet === "publish") history.replaceState({ hasSent: true }, "");
  history.pushState({ ...history.state, sheet }, "");
}

function follow() {
  if (!isReturning) for (const dialog of dialogs) dialog.close();
  isReturning = false;
  record();
}

export function watchSheets() {
  const observer = new MutationObserver(record);
  for (const dialog of dialogs) observer.observe(dialog, { attributeFilter: ["open"] });
  addEventListener("popstate", follow);
  // Back from another page leads to the board, and not to the dialog that was left open.
  addEventListener("pageshow", ({ persisted }) => (persisted ? follow() : record()));
}
