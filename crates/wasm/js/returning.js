// When a visitor returns, a browser puts back what was typed and scrolls to where they were. It does
// neither in a page that a script wrote.

const key = () => `sudolink:left:${location.pathname}${location.search}`;

const fields = () => [
  .../** @type {NodeListOf<HTMLInputElement>} */ (
    document.querySelectorAll("form [name]:not([type=hidden], [type=file], [autocomplete=off])")
  ),
];

/** @param {HTMLInputElement} field */
const property = (field) => (field.type === "checkbox" ? "checked" : "value");

/** @returns {{ values: unknown[], top: number } | null} */
function saved() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  try {
    return visit.type === "navigate" ? null : JSON.parse(sessionStorage.getItem(key()) ?? "null");
  } catch {
    return null;
  }
}

function save() {
  const values = fields().map((field) => field[property(field)]);
  try {
    sessionStorage.setItem(key(), JSON.stringify({ values, top: scrollY }));
  } catch {
    // Without storage, the page opens as new.
  }
}

/** Call it once the document is open, since opening removes every listener. */
export function keepForReturn() {
  addEventListener("pagehide", save);
  const state = saved();
  if (!state) return;
  addEventListener("DOMContentLoaded", () => {
    if (state.values.length === fields().length) {
      fields().forEach((field, at) =>
        Object.assign(field, { [property(field)]: state.values[at] }),
      );
      // The form's own script takes it from here, as after a browser's restoring.
      dispatchEvent(new Event("pageshow"));
    }
    scrollTo({ top: state.top, behavior: "instant" });
  });
}
