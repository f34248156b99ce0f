// The form that makes the link: its title, author and look.

import { find, findAll, translate } from "../page.js";

/** @type {HTMLFormElement} */
export const form = find(".publish");
/** @type {HTMLInputElement[]} */
const choices = findAll(".options :is(select, input:not([type=hidden]))");

const unfold = () => document.querySelector(".credits")?.setAttribute("open", "");

/** Marks a text that is too long, before the site would refuse it. */
export function checkCredits() {
  for (const field of choices.filter((it) => it.dataset.most)) {
    const n = [...field.value.trim().replace(/\s+/g, " ").normalize()].length;
    const most = Number(field.dataset.most);
    field.setCustomValidity(n > most ? translate(`${field.name}_too_long`, { n, most }) : "");
    if (n > most) field.setAttribute("aria-invalid", "true");
    else field.removeAttribute("aria-invalid");
  }
}

/** @param {Record<string, string>} changed */
export function drawFields(changed) {
  for (const field of choices) field.value = changed[field.name] ?? field.value;
  if (changed.title || changed.author) unfold();
  checkCredits();
}

/** Gives the title and the author the values that the page was opened with. */
export function resetCredits() {
  for (const field of choices.filter((it) => it.dataset.most)) field.value = field.defaultValue;
  checkCredits();
}

/**
 * The address that makes a draft's link.
 * @param {string} draft
 */
export function sendingAddress(draft) {
  const address = new URL(form.action);
  for (const [name, value] of new FormData(form)) address.searchParams.set(name, String(value));
  address.searchParams.set("draft", draft);
  return address.href;
}

// A browser cannot point to a field that is folded away.
form.addEventListener("invalid", unfold, true);
