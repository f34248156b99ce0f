// What every page does for its visitor. It runs before the page is drawn, or even read.

import { loadSettings } from "./game/settings.js";
import { followLanguage, offerLanguage, watchLanguages } from "./visitor/language.js";
import { applyLook, watchLooks } from "./visitor/look.js";
import { openTarget, watchPopups } from "./visitor/popups.js";

const chosen = loadSettings(() => localStorage);
// Whoever has just made a link sees it as it was made, after a reload too.
const isOwn = location.hash === "#ready" || history.state === "own";

document.documentElement.classList.add("js");
if (!isOwn) {
  applyLook(chosen);
  followLanguage(chosen.language);
}
watchPopups();
watchLanguages();

// This comes before the page's other script, which may still be on its way.
document.addEventListener(
  "readystatechange",
  () => {
    if (!chosen.language && !isOwn) offerLanguage();
    watchLooks();
    if (openTarget()) history.replaceState(isOwn ? "own" : null, "", location.pathname);
  },
  { once: true },
);
