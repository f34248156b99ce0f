// Draws all that stands around the board: the verdict, the advice, the keys and the switches.

import { addressOf } from "../address.js";
import { element, find, findAll, translate } from "../page.js";
import { allCells, boxes, columnOf, readDraft, rowOf } from "./draft.js";
import { isOn } from "./state.js";
import { TOOLS, toolFor } from "./tools.js";

const finding = find("#finding");
const more = find(".kit a span");
const moreText = more.textContent;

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
  const suspect = answer.draft.marks[answer.suspect ?? -1];
  const isJudged = isCurrent();
  const words = element("span", "");
  if (failure === "failed") words.append(element("button", "", translate(failure)));
  else if (failure) words.append(translate(failure));
  else words.innerHTML = answer.words;
  if (suspect) words.querySelector("b")?.append(element("button", "", markName(suspect)));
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
  standing.textContent = isJudged || failure ? words.textContent : translate("pending");
  standing.classList.toggle("bad", Boolean(failure) || (isJudged && answer.tone !== "good"));
}

/**
 * @param {import("./state.js").State} state
 * @param {string} notice stands in place of the advice
 */
export function drawKeys({ draft, tool, stroke, past, future }, notice) {
  const { shape, hint = shape } = TOOLS[tool];
  const isOpen = stroke.length > 0 && (shape === "line" || shape === "group") && hint !== "cage";
  find("#advice").textContent = translate(notice || (isOpen ? "finish" : `hint_${hint}`));
  for (const key of findAll("[data-tool]")) {
    key.setAttribute("aria-pressed", String(key.dataset.tool === tool));
  }
  const isRare = !document.querySelector(`.kit [data-tool=${tool}]`);
  more.textContent = isRare ? toolName(tool) : moreText;
  more.parentElement?.classList.toggle("holding", isRare);
  // These keys stay focusable, so that the focus is not lost with the last undo.
  const usable = { undo: past.length + stroke.length, redo: future.length, finish: stroke.length };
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
