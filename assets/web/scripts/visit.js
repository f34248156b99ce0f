// Applies the visitor's settings on every page. It runs before the body is parsed.

import { rememberSeen } from "./game/aids.js";
import { loadSettings } from "./game/settings.js";
import { watchDialogs } from "./visitor/dialog-history.js";
import { followLanguage, offerLanguage, watchLanguages } from "./visitor/language.js";
import { applyLook, watchLooks } from "./visitor/look.js";
import { openTarget, watchPopups } from "./visitor/popups.js";

const chosen = loadSettings(() => localStorage);
// A link's maker sees it in its own language and look, even after a reload.
const isOwn = location.hash === "#ready" || history.state?.isOwn;

document.documentElement.classList.add("js");
if (!isOwn) {
  applyLook(chosen);
  followLanguage(chosen.language);
}
watchPopups();
watchDialogs();
watchLanguages();

// This event fires before the page's other script runs, which may still be downloading.
document.addEventListener(
  "readystatechange",
  () => {
    if (!chosen.language && !isOwn) offerLanguage();
    watchLooks();
    const { spoiler, clues } = document.querySelector("main")?.dataset ?? {};
    if (spoiler && clues) rememberSeen(() => localStorage, clues, spoiler);
    if (openTarget() || location.hash === "#ready")
      history.replaceState({ isOwn }, "", location.pathname);
  },
  { once: true },
);
