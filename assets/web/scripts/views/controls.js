// Shows a game on the keypad, the timer and the settings.

import { DIGITS } from "../game/cells.js";
import { digitsOn } from "../game/marks.js";
import { find, findAll, translate } from "../page.js";
import { clockText } from "./tally.js";

/** @typedef {import("../game/state.js").Game} Game */

/** @param {Game} game */
export function drawTime(game) {
  find("#time").textContent = clockText(game.tally.seconds);
}

/** @param {string} action */
const keyFor = (action) => find(`[data-action=${action}]`);

/** @param {Game} game */
export function drawControls(game) {
  const { mode, settings } = game;
  const { size } = game.rules;
  const digits = digitsOn(game);
  for (const digit of DIGITS.slice(0, size)) {
    const key = find(`[data-digit="${digit}"]`);
    const n = Math.max(0, size - digits.filter((it) => it === digit).length);
    const isColour = mode === "colours";
    key.ariaLabel = isColour
      ? translate("colours", { digits: digit })
      : translate("key", { digit, n });
    key.ariaPressed = settings.digitFirst ? String(digit === game.highlightedDigit) : null;
    key.className = isColour ? `k${digit}` : n ? "" : "spent";
    key.children[1].setAttribute("data-left", isColour ? "" : String(n));
  }
  const hasMoreKeys = settings.moreKeys || mode === "corners" || mode === "colours";
  for (const name of ["notes", "corners", "colours"]) {
    keyFor(name).ariaPressed = String(mode === name);
    keyFor(name).hidden = name !== "notes" && !hasMoreKeys;
  }
  keyFor("undo").ariaDisabled = String(!game.past.length);
  keyFor("redo").ariaDisabled = String(!game.future.length);
  for (const key of findAll("[data-action]")) {
    key.classList.toggle("busy", key.dataset.action === game.question?.action);
  }
  find("main").dataset.mode = mode;
  find("main").classList.toggle("more-keys", hasMoreKeys);

  drawTime(game);
  find("#time").hidden = !settings.timer;
  keyFor("pause").ariaPressed = String(game.paused);
  find("#cover").hidden = !game.paused;
  find("#unsaved").hidden = !game.saveError;
  for (const box of /** @type {HTMLInputElement[]} */ (findAll("[data-setting]"))) {
    box.checked = Boolean(settings[/** @type {keyof typeof settings} */ (box.dataset.setting)]);
  }
}
