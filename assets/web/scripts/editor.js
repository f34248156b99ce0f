// Runs the editor. Each move changes the state, saves it, draws it and asks for a new verdict.

import { routeOf } from "./address.js";
import { announceMove } from "./editor/announce.js";
import { drawBoard, focusCell, table } from "./editor/board.js";
import { drawnMarks, readDraft, writeDraft } from "./editor/draft.js";
import { checkCredits, drawFields, form, resetCredits, sendingAddress } from "./editor/fields.js";
import { MAX_URL_LENGTH, judgeOf, soleSuspect } from "./editor/judge.js";
import { watchKeys } from "./editor/keys.js";
import { drawDrafts, drawFinding, drawKeys } from "./editor/panel.js";
import { watchPointer } from "./editor/pointer.js";
import {
  end,
  erase,
  finish,
  goTo,
  moveTo,
  pickTool,
  redo,
  remove,
  replace,
} from "./editor/state.js";
import { resize, restart, stateOf, toggle, type, undo } from "./editor/state.js";
import { keyOf, load, otherDrafts, restore, save } from "./editor/storage.js";
import { PLACES } from "./editor/tools.js";
import { addStrings, closest, find, translate } from "./page.js";

const PAUSE_MS = 120;
/** The 1 of a 15 is no sum to complain of. */
const HALF_TYPED_PAUSE_MS = 900;

const {
  address: ownAddress,
  answer,
  words,
  shared,
} = JSON.parse(find("#editor").textContent ?? "");
const hints = Object.entries(words.hints).map(([name, text]) => [`hint_${name}`, text]);
addStrings({ ...words, ...shared, ...Object.fromEntries(hints) });

/** @type {HTMLDialogElement} */
const toolbox = find("#toolbox");

const start = find("[name=draft]").getAttribute("value") ?? "";
const state = stateOf(readDraft(start));
const judge = judgeOf({ ...answer, draft: state.draft }, () => state.draft, draw);
const local = () => localStorage;
const session = () => sessionStorage;
/** @type {Record<string, string>} */
let fields = {};
let notice = "";
/** What a draft's title and author were when it was started over, for Undo. */
const credits = new WeakMap();

function draw() {
  drawBoard(state, judge);
  drawFinding(judge);
  drawKeys(state, notice);
}

function keep(isSent = false) {
  const rest = { fields, isSent, route: routeOf(ownAddress) };
  if (save(local, start, state, rest)) return;
  save(session, start, state, rest);
  notice = translate("unsaved");
}

/** Takes up the saved draft. One whose link is made comes back only by Back, a reload or Undo. */
function resume() {
  const both = [load(local, start), load(session, start)];
  const [saved] = both.flatMap((it) => it ?? []).sort((a, b) => b.saved - a.saved);
  if (!saved) return;
  restore(state, saved);
  const isOver = saved.isSent && !history.state?.hasSent;
  if (isOver) replace(state, readDraft(start));
  fields = isOver ? {} : saved.fields;
  drawFields(fields);
  const isFresh = writeDraft(state.draft) === start || !drawnMarks(state.draft).length;
  notice = isFresh ? "" : translate("restored");
  judge.after(0);
}

/** @param {(state: import("./editor/state.js").State) => unknown} move */
function dispatch(move) {
  const before = { ...state };
  notice = "";
  move(state);
  if (move === undo && credits.has(state.draft)) {
    drawFields((fields = { ...credits.get(state.draft), ...fields }));
  }
  if (move === redo && state.draft !== before.draft && credits.has(before.draft)) dropCredits();
  if (state.draft !== before.draft || state.tool !== before.tool) keep();
  const { typed, selected } = state;
  const places = PLACES[selected?.name ?? ""] ?? 0;
  const isHalfTyped = places === 2 && /^[0-4]$/.test(typed) && Number(selected?.cells.length) > 1;
  // On a static host the site runs in this page, where a verdict would hold up a drag.
  judge.after(isHalfTyped || pointer.isPressed() ? HALF_TYPED_PAUSE_MS : PAUSE_MS);
  draw();
  announceMove(before, state, move);
}

async function send() {
  await judge.now();
  const address = sendingAddress(writeDraft(state.draft));
  if (address.length > MAX_URL_LENGTH) judge.failure = "too_many";
  // With no connection, leaving the page would only lead to the browser's error.
  if (judge.failure || !judge.isCurrent() || judge.answer.isRefused) {
    draw();
    return find("#standing").focus();
  }
  keep(true);
  // This takes the place of the dialog's entry in the history.
  if (history.state?.dialog) location.replace(address);
  else location.assign(address);
}

function dropCredits() {
  delete fields.title;
  delete fields.author;
  resetCredits();
}

function startOver() {
  credits.set(state.draft, { ...fields });
  dropCredits();
  restart(state, readDraft(start));
  keep();
}

/** @param {number} size */
function changeSize(size) {
  const count = drawnMarks(state.draft).length;
  resize(state, size);
  const n = count - drawnMarks(state.draft).length;
  if (n > 0) notice = translate("dropped", { n });
}

/** @type {Record<string, typeof undo>} */
const ACTIONS = {
  undo,
  redo,
  erase,
  finish: end,
  restart: startOver,
};

const pointer = watchPointer(state, dispatch);
watchKeys(dispatch, () => focusCell(state.cursor));

// A screen reader moves the focus by itself.
table.addEventListener("focusin", (event) => {
  const cell = Number(closest(event, "td")?.dataset.cell ?? state.cursor);
  if (cell !== state.cursor) dispatch(() => moveTo(state, cell));
});

document.addEventListener("click", (event) => {
  const { tool, digit, action } = closest(event, "button")?.dataset ?? {};
  const suspect = judge.isCurrent() && state.draft.marks[soleSuspect(judge.answer)];
  if (tool) dispatch(() => pickTool(state, tool));
  else if (digit) dispatch(() => type(state, Number(digit)));
  else if (action) dispatch(ACTIONS[action]);
  else if (closest(event, "[href='#publish']")) dispatch(finish);
  else if (judge.failure && closest(event, "#finding")) judge.now();
  else if (suspect && !suspect.cells.length && closest(event, "#finding button"))
    toolbox.showModal();
  else if (suspect && closest(event, "#remove, #finding button")) {
    dispatch(() => (closest(event, "#remove") ? remove : goTo)(state, suspect));
    focusCell(state.cursor);
  }
  if ((tool || action) && toolbox.open) toolbox.close();
  if (tool) focusCell(state.cursor);
});

document.addEventListener("input", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  const { rule } = field.dataset;
  if (rule) return dispatch(() => toggle(state, rule));
  if (field.id === "size") return dispatch(() => changeSize(Number(field.value)));
  fields[field.name] = field.value;
  checkCredits();
  keep();
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  send();
});

// Two tabs on one page share its draft, so that neither overwrites the other's work.
addEventListener("storage", ({ key }) => {
  if (key !== keyOf(start) || load(local, start)?.isSent) return;
  resume();
  draw();
});
addEventListener("online", () => judge.failure && judge.now());
// The link's page will replace the dialog's entry, so the board's is marked while it can be.
find("#publish").addEventListener("enter", () => history.replaceState({ hasSent: true }, ""));

resume();
drawDrafts(otherDrafts(local, start));
draw();
