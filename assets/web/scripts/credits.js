// The form's title and author. They follow a pasted source until the visitor changes them.

import { find, findAll } from "./page.js";

/** @type {HTMLInputElement[]} */
const fields = findAll(".credits input[id]");

/**
 * The hidden checkbox that tells the server to leave out the source's text too.
 * @param {HTMLInputElement} field
 * @returns {HTMLInputElement}
 */
const drop = (field) => find(`[name=drop][value=${field.name}]`);

/**
 * Whether the field is as it came from the link that is being edited.
 * @param {HTMLInputElement} field
 */
const isInherited = (field) =>
  document.querySelector(`[name=was-${field.name}]`)?.getAttribute("value") === field.value;

/** Empties the fields that came from text which has now changed. */
export function forgetSource() {
  for (const field of fields) {
    if (field.value === field.dataset.source) field.value = "";
    delete field.dataset.source;
    drop(field).checked = false;
  }
}

/** @param {Element} made The preview of the link, which holds its title and author. */
export function showSource(made) {
  const areInherited = fields.every(isInherited);
  for (const field of fields) {
    const source = made.getAttribute(`data-${field.name}`) ?? "";
    if (source !== field.value && (areInherited || !field.value)) {
      field.value = field.dataset.source = source;
    }
  }
  reveal();
}

function reveal() {
  if (fields.some((field) => field.value)) find(".credits").setAttribute("open", "");
}

// Going back restores the fields, but not their fold.
addEventListener("pageshow", () => setTimeout(reveal));

for (const field of fields) {
  field.addEventListener("input", () => {
    const length = [...field.value.trim().normalize()].length;
    drop(field).checked = length === 0;
    field.ariaInvalid = length > Number(field.dataset.most) ? "true" : null;
  });
}
