// Draws all that stands around the board: the verdict, the advice, the keys and the switches.

import { addressOf } from "../address.js";
import { element, find, findAll, translate } from "../page.js";
import { allCells, boxes, columnOf, readDraft, rowOf } from "./draft.js";
import { isExclusive } from "./groups.js";
import { soleSuspect } from "./judge.js";
import { isOn } from "./state.js";
import { TOOLS, toolFor } from "./tools.js";

const finding = find("#finding");

/** @param {number} cell */
const cellName = (cell) => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;

/** @param {string} tool */
export const toolName = (tool) => find(`[data-tool=${tool}] span`).textContent ?? "";

/**
 * Such as "Cage 15 (r1c1)". With `isWhole` it lists every cell.
 * @param {import("./draft.js").Mark} mark
 */
export function markName(mark, isWhole = false) {
  const tool = toolFor(mark.name);
  if (!tool) return find(`[data-rule=${mark.name}] + span span`).textContent ?? "";
  const cells = [...new Set(allCells(mark))].slice(0, isWhole ? 81 : 1).map(cellName);
  return [toolName(tool), mark.value ?? [], `(${cells.join(" ")})`].flat().join(" ");
}

let shownWords = "";

/**
 * An outdated verdict stays, dimmed, so that the bar does not flicker with every stroke.
 * @param {import("./judge.js").Judge} judge
 */
export function drawFinding({ answer, failure, isCurrent }) {
  const suspect = answer.draft.marks[soleSuspect(answer)];
  const isJudged = isCurrent();
  const words = element("span", "");
  if (failure === "failed") words.append(element("button", "", translate(failure)));
  else if (failure) words.append(translate(failure));
  else words.innerHTML = answer.words;
  if (suspect) words.querySelector("b")?.append(element("button", "", markName(suspect)));
  // A rule for the whole grid cannot be marked on the board.
  const rules = answer.suspects
    .map((at) => answer.draft.marks[at])
    .filter((it) => !it.cells.length);
  if (!suspect && !failure)
    for (const rule of rules) words.append(" · ", element("b", "", markName(rule)));
  // A screen reader repeats whatever is written here.
  if (words.innerHTML !== shownWords) {
    shownWords = words.innerHTML;
    finding.replaceChildren(words);
  }
  const tone = failure
    ? "wrong"
    : isJudged
      ? { good: "proper", bad: "wrong" }[answer.tone]
      : "outdated";
  find(".finding").className = `finding ${tone ?? ""}`;
  find("#remove").hidden = !(isJudged && suspect);
  const standing = find("#standing");
  const plain = /** @type {Element} */ (words.cloneNode(true));
  plain.querySelector(".unique")?.before("· ");
  standing.textContent = isJudged || failure ? plain.textContent : translate("pending");
  standing.classList.toggle("bad", Boolean(failure) || (isJudged && answer.tone !== "good"));
}

/**
 * The key of the words that say what can be done next.
 * @param {import("./state.js").State} state
 */
function adviceFor({ tool, stroke, selected }) {
  const { shape, hint = shape } = TOOLS[tool];
  if (stroke.length && (shape === "line" || shape === "group") && hint !== "cage") return "finish";
  if (stroke.length || !selected || !isExclusive(tool)) return `hint_${hint}`;
  if (tool === "cage" && selected.value === undefined) return "hint_sum";
  return selected.cells.length > 1 ? "hint_trim" : `hint_${hint}`;
}

/**
 * @param {import("./state.js").State} state
 * @param {string} notice stands in place of the advice
 */
export function drawKeys(state, notice) {
  const { draft, tool, stroke, selected, past, future } = state;
  // A tool from "More" has no key in view, so the advice names it.
  const isRare = !document.querySelector(`.kit [data-tool=${tool}]`);
  const name = isRare && !notice ? [element("b", "", toolName(tool)), " · "] : [];
  find("#advice").replaceChildren(...name, notice || translate(adviceFor(state)));
  find("#advice").classList.toggle("two-lines", isRare);
  find(".kit a").classList.toggle("holding", isRare);
  for (const key of findAll("[data-tool]")) {
    key.setAttribute("aria-pressed", String(key.dataset.tool === tool));
  }
  // These keys stay focusable, so that the focus is not lost with the last undo.
  const usable = {
    undo: past.length + stroke.length,
    redo: future.length,
    finish: stroke.length || selected,
  };
  for (const [action, count] of Object.entries(usable)) {
    find(`[data-action=${action}]`).setAttribute("aria-disabled", String(!count));
  }
  /** @type {HTMLSelectElement} */ (find("#size")).value = String(draft.size);
  for (const box of /** @type {HTMLInputElement[]} */ (findAll("[data-rule]"))) {
    box.checked = isOn(draft, box.dataset.rule ?? "");
    box.disabled = box.dataset.rule === "boxes" && !boxes(draft.size).length;
  }
}

/** @param {import("./storage.js").Saved[]} drafts */
export function drawDrafts(drafts) {
  const items = drafts.map(({ draft, route, saved, fields }) => {
    const { size } = readDraft(draft);
    const time = new Date(saved).toLocaleString(document.documentElement.lang, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const link = element("a", "", [fields.title || [], `${size}x${size}`, time].flat().join(" · "));
    return element("li", "", Object.assign(link, { href: addressOf(route) }));
  });
  find(".drafts ul").replaceChildren(...items);
  find(".drafts").hidden = !items.length;
}
