// The visitor's theme and font, in place of the link's.

import { loadSettings, saveSetting } from "../game/settings.js";
import { closest, findAll } from "../page.js";

const PARTS = /** @type {const} */ (["theme", "font"]);
const root = document.documentElement;
const ofLink = { ...root.dataset };
const storage = () => localStorage;

/** @param {{ theme?: string, font?: string }} chosen */
export function applyLook(chosen) {
  for (const part of PARTS) root.dataset[part] = chosen[part] || ofLink[part];
}

function drawLooks() {
  for (const part of PARTS) {
    for (const link of findAll(`.looks [data-${part}]`)) {
      link.ariaCurrent = String(link.dataset[part] === root.dataset[part]);
    }
  }
  const { language, theme, font } = loadSettings(storage);
  for (const button of findAll("#forget")) button.hidden = !(language || theme || font);
}

/** The browser's own bars take the page's colour. */
function colourBars() {
  const colour = getComputedStyle(root).getPropertyValue("--page");
  for (const meta of findAll("[name=theme-color]")) meta.setAttribute("content", colour);
}

export function watchLooks() {
  drawLooks();
  if (root.dataset.theme !== ofLink.theme) addEventListener("load", colourBars);
  document.addEventListener("click", (event) => {
    const choice = closest(event, ".looks a, #forget");
    if (!choice) return;
    event.preventDefault();
    if (choice.id) {
      for (const part of [...PARTS, "language"]) saveSetting(storage, part, "");
      applyLook({});
      findAll(".looks a")[0].focus();
    }
    for (const [part, name = ""] of Object.entries(choice.dataset)) {
      saveSetting(storage, part, name);
      root.dataset[part] = name;
    }
    drawLooks();
    colourBars();
  });
}
