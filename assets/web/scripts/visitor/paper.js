// The size of paper that the visitor's region prints on.

import { find } from "../page.js";

/** These regions print on Letter paper rather than A4. */
const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO)$/;

/** Points the page's link to printable sheets at the visitor's paper. */
export function usePaper() {
  const link = find("[data-letter]");
  if (LETTER_REGIONS.test(navigator.language)) link.setAttribute("href", link.dataset.letter ?? "");
}
