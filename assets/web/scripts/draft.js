// Keeps what was typed into the form while the page changes its language.

import { closest, findAll } from "./page.js";

const DRAFT_KEY = "sudolink:draft";

/** @type {HTMLInputElement[]} */
const fields = findAll(".create [name]:not(#lang, [type=hidden])");

document.addEventListener("click", (event) => {
  const link = closest(event, "[data-offer]");
  if (!link || link.lang === document.documentElement.lang) return;
  const draft = fields.map((field) => (field.type === "checkbox" ? field.checked : field.value));
  try {
    sessionStorage.setItem(DRAFT_KEY, JSON.stringify(draft));
  } catch {
    // Without storage, the new page opens as the server sends it.
  }
});

/** Tells whether there was a draft. */
export function restoreDraft() {
  try {
    const draft = JSON.parse(sessionStorage.getItem(DRAFT_KEY) ?? "[]");
    sessionStorage.removeItem(DRAFT_KEY);
    if (draft.length !== fields.length) return false;
    fields.forEach((field, at) =>
      Object.assign(field, { [field.type === "checkbox" ? "checked" : "value"]: draft[at] }),
    );
    return true;
  } catch {
    return false;
  }
}
