// The form's title and author. They follow a pasted source until the visitor changes them.

import { find, findAll } from "./page.js";

/** @type {HTMLInputElement[]} */
const fields = findAll(".credits input[id]");

/**
 * The hidden field that tells the server to leave out the source's text too.
 * @param {HTMLInputElement} field
 * @returns {HTMLInputElement}
 */
const drop = (field) => find(`[name=drop][value=${field.name}]`);

/** Empties the fields that came from text which has now changed. */
export function forgetSource() {
  for (const field of fields) {
    if (field.value === field.dataset.source) field.value = "";
    delete field.dataset.source;
    drop(field).disabled = true;
  }
}

/** @param {Element} made The preview of the link, which holds its title and author. */
export function showSource(made) {
  for (const field of fields) {
    const source = made.getAttribute(`data-${field.name}`);
    if (!source || field.value) continue;
    field.value = field.dataset.source = source;
    find(".credits").setAttribute("open", "");
  }
}

for (const field of fields) {
  field.addEventListener("input", () => {
    drop(field).disabled = Boolean(field.value.trim());
    field.removeAttribute("aria-invalid");
  });
}
