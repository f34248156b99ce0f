// Restores the scroll position, which browsers do not do for a page that a script wrote.

const key = () => `sudolink:left:${location.pathname}${location.search}`;

/** @returns {{ top: number } | null} */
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
  try {
    sessionStorage.setItem(key(), JSON.stringify({ top: scrollY }));
  } catch {
    // Without storage, the page opens as new.
  }
}

/** Call it once the document is open, since opening removes every listener. */
export function preserveScroll() {
  addEventListener("pagehide", save);
  const state = saved();
  if (!state) return;
  addEventListener("DOMContentLoaded", () => scrollTo({ top: state.top, behavior: "instant" }));
}
