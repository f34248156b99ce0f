// Touching a rule's sentence shows its cells on the board, and fades the other rules' marks.

import { closest, element, find, findAll } from "../page.js";
import { boardCells, boardTable } from "../views/board.js";

/**
 * @param {number[][]} spots each sentence's cells
 * @param {number} cellCount
 */
export function watchRules(spots, cellCount) {
  // On a phone the board and the sentence do not fit together, so a copy of the sentence comes along.
  const copy = Object.assign(element("div", "rules rule-copy"), { ariaHidden: "true" });
  find("main").append(copy);

  /** @param {string} [rule] */
  function show(rule) {
    copy.replaceChildren();
    const cells = spots[Number(rule)] ?? [];
    for (const button of findAll(".rule")) {
      button.ariaPressed = String(button.dataset.rule === rule);
    }
    for (const marks of findAll(".frame g[data-rule]")) {
      marks.classList.toggle("faded", Boolean(rule) && marks.dataset.rule !== rule);
    }
    // Where every cell is meant, lighting them all would say nothing.
    const lit = cells.length < cellCount ? cells : [];
    boardCells.forEach((td, cell) => td.toggleAttribute("data-spot", lit.includes(cell)));
  }

  find("ul.rules").addEventListener("click", (event) => {
    const button = closest(event, "button");
    if (!button) return;
    if (button.ariaPressed === "true") return show();
    show(button.dataset.rule);
    button.closest("dialog")?.close();
    find(".frame").scrollIntoView({ block: "nearest" });
    const { top, bottom, height } = button.getBoundingClientRect();
    if (height && top >= 0 && bottom <= innerHeight) return;
    copy.append(element("p", "", ...[...button.children].map((it) => it.cloneNode(true))));
  });
  copy.addEventListener("click", () => show());
  find(".game").addEventListener("pointerdown", () => show());
  boardTable.addEventListener("keydown", () => show());
}
