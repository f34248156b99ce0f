// Dialogs and menus. Both open without a script; this makes them behave as people expect.

import { closest, findAll } from "../page.js";

/**
 * Opens the dialog that a fragment points into, and tells whether there is one.
 * @param {string} [fragment]
 */
export function openTarget(fragment = location.hash) {
  const dialog = document.getElementById(fragment.slice(1))?.closest("dialog");
  if (!dialog) return false;
  dialog.classList.toggle("ready", fragment === "#ready");
  dialog.showModal();
  // Screen readers start at its title, and no button looks chosen.
  dialog.tabIndex = -1;
  dialog.focus();
  return true;
}

/** @param {Element | null} [except] the summary of a menu that opens or closes itself */
function closeMenus(except) {
  const summaries = findAll(".menu[open] > summary").filter((it) => it !== except);
  for (const summary of summaries) {
    if (summary.parentElement?.matches(":focus-within")) summary.focus({ preventScroll: true });
    summary.parentElement?.removeAttribute("open");
  }
  return summaries.length > 0;
}

/** A tap beside a menu closes it, and must not also press a key that the menu half covers. */
function disableCoveredKeys() {
  const isOpen = (/** @type {string} */ menu) => findAll(`${menu}[open]`).length > 0;
  for (const keys of findAll(".digits")) keys.inert = isOpen(".more");
  const covered = findAll(".timer, .keypad, #panel, .create .button, .setup p, .offers, .ledger");
  for (const keys of covered) keys.inert = isOpen(".languages");
}

export function watchPopups() {
  document.addEventListener("toggle", disableCoveredKeys, true);
  document.addEventListener("click", (event) => {
    closeMenus(closest(event, "summary"));
    const [opener, dialog] = [closest(event, "[aria-haspopup=dialog]"), closest(event, "dialog")];
    if (opener instanceof HTMLAnchorElement) openTarget(opener.hash);
    // A dialog's parts fill it, so a click on the dialog itself is one on its backdrop.
    else if (
      dialog instanceof HTMLDialogElement &&
      (event.target === dialog || closest(event, ".close"))
    )
      dialog.close();
    else return;
    event.preventDefault();
  });
  addEventListener(
    "keydown",
    (event) => event.key === "Escape" && closeMenus() && event.stopPropagation(),
    true,
  );
}
