// A browser puts back what was typed when the visitor returns, but not into a page that a script wrote.

const KEY = "sudolink:typed";

const fields = () => [
  .../** @type {NodeListOf<HTMLInputElement>} */ (
    document.querySelectorAll("form [name]:not([type=hidden], [type=file], [autocomplete=off])")
  ),
];

/** @param {HTMLInputElement} field */
const property = (field) => (field.type === "checkbox" ? "checked" : "value");

function save() {
  const values = fields().map((field) => field[property(field)]);
  if (values.length) sessionStorage.setItem(KEY + location.href, JSON.stringify(values));
}

function restore() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const values = JSON.parse(sessionStorage.getItem(KEY + location.href) ?? "[]");
  if (visit.type === "navigate" || !values.length || values.length !== fields().length) return;
  fields().forEach((field, at) => Object.assign(field, { [property(field)]: values[at] }));
  // The form's own script takes it from here, as after a browser's restoring.
  dispatchEvent(new Event("pageshow"));
}

/** @param {() => void} work */
const unlessStorageIsBlocked = (work) => () => {
  try {
    work();
  } catch {
    // The form then opens empty.
  }
};

/** Call it once the document is open, since opening removes every listener. */
export function keepForms() {
  addEventListener("pagehide", unlessStorageIsBlocked(save));
  addEventListener("DOMContentLoaded", unlessStorageIsBlocked(restore));
}
