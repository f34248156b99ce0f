// The record's Export and Import.

import { textOf } from "../form/file.js";
import { localDate } from "../game/days.js";
import { gameNames } from "../game/library.js";
import { RESULT_KEY } from "../game/results.js";
import { GAME_KEY, attempt } from "../game/saved.js";
import { anchor, find, translate } from "../page.js";
import { importBackup, writeBackup } from "../record/backup.js";
import { keepStorage } from "../visitor/install.js";

/** Several times what a browser stores for a site. */
const MAX_FILE_BYTES = 40e6;

/** @type {(text: string, isBad: boolean) => void} */
function say(text, isBad) {
  Object.assign(find("#outcome"), { textContent: text, className: isBad ? "bad" : "unique" });
}

/** @param {File} file */
async function outcomeOf(file) {
  const text = await textOf(file.slice(0, MAX_FILE_BYTES)).catch(() => undefined);
  if (text === undefined) return "damaged";
  return attempt(() => importBackup(localStorage, text)) ?? "blocked";
}

/**
 * @param {() => import("../game/results.js").Result[]} results
 * @param {() => void} redraw
 */
export function watchBackup(results, redraw) {
  find("#export").addEventListener("click", () => {
    const text = attempt(() => writeBackup(localStorage, results()));
    if (!text) return say(translate("blocked"), true);
    const link = anchor(URL.createObjectURL(new Blob([text], { type: "application/json" })), "");
    link.download = `sudoku-record-${localDate()}.json`;
    link.click();
  });

  /** @type {HTMLInputElement} */
  const chooser = find("#file");
  find("#import").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    const own = gameNames(() => localStorage);
    const keys = await outcomeOf(file);
    chooser.value = "";
    if (typeof keys === "string") return say(`${translate(keys)} ${translate("refused")}`, true);
    const count = (/** @type {string} */ prefix) =>
      keys.filter((it) => it.startsWith(prefix)).length;
    const counts = { results: count(RESULT_KEY), games: count(GAME_KEY) };
    const outcome = translate(keys.length ? "imported" : "nothing_new", counts);
    const hasMerged = own.some((name) => keys.includes(GAME_KEY + name));
    say(hasMerged ? `${outcome} ${translate("undoable")}` : outcome, false);
    keepStorage();
    redraw();
  });
  navigator.storage?.persisted?.().then(
    (isKept) => (find("#fragile").hidden = isKept),
    () => {},
  );
}
