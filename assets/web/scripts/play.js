// Makes the puzzle's page a game: input becomes a move, which is saved and then drawn.

import { routeOf } from "./address.js";
import { ask } from "./request.js";
import { remainingAdvice } from "./game/advice.js";
import { adoptionFragment, importGame } from "./game/transfer.js";
import { needsSolution } from "./game/hints.js";
import { givenMarks } from "./game/marks.js";
import { play } from "./game/moves.js";
import { judgePractice } from "./game/practice.js";
import { storedResults } from "./game/results.js";
import { loadSettings, saveSetting } from "./game/settings.js";
import { Slot } from "./game/slot.js";
import { isPlayedOn, newGame } from "./game/state.js";
import { moveForKey } from "./input/keyboard.js";
import { guardDoubleTap, watchBoard } from "./input/pointer.js";
import { puzzle } from "./puzzle.js";
import { addStrings, announce, closest, find, translate } from "./page.js";
import { keepInOverflow, loadResults } from "./record/load.js";
import { boardCells, boardTable, drawBoard, readBoard } from "./views/board.js";
import { drawControls, drawTime } from "./views/controls.js";
import { watchExits } from "./views/exits.js";
import { celebrate } from "./views/finish.js";
import { offerOnward } from "./views/onward.js";
import { panelContent } from "./views/messages.js";
import { drawPanel, focusPanel, revealPanel, scrollBack } from "./views/panel.js";
import { drawPicture } from "./views/picture.js";
import { drawTask, readPractice } from "./views/task.js";
import { watchLessonLinks } from "./visitor/lessons.js";
import { keepOffline, keepStorage } from "./visitor/install.js";
import { openTarget } from "./visitor/popups.js";

/** @typedef {import("./game/moves.js").Move} Move */

/** The waiting message appears only after this delay, so that it does not flash. */
const SLOW_MS = 300;
/** These moves depend on what the player saw, so they are dropped if another tab changed it. */
const DROPPED_IF_STALE = ["undo", "redo", "erase", "start-over"];
/** These messages take the focus, since the player's next key is likely to answer them. */
const TAKES_FOCUS = ["solved", "found", "stuck", "no-tab", "restart"];
/** @type {Partial<Record<Move, string>>} */
const ANNOUNCEMENTS = { undo: "undone", redo: "redone", fill: "notes_filled" };

const main = find("main");
const { link = "", position, about = "" } = main.dataset;
const isEmbedded = Boolean(main.closest(".embedded"));
const storage = () => localStorage;
if (position) addStrings(JSON.parse(find("#position-words").textContent ?? ""));
const { clues, entries, notes } = readBoard();
const { rules, isProved } = puzzle;
const start = givenMarks({ rules, clues }, entries, notes);
const game = newGame({
  name: puzzle.name ?? clues.join(""),
  rules,
  clues,
  isProved,
  start,
  isShared: Boolean(position),
  settings: loadSettings(storage),
  practice: readPractice(),
});
// `#go-on` means that the visitor brought this position in, so it goes on as their own game.
// After a `!` may stand the dialog to open there.
const [fragment, dialog] = location.hash.split("!");
if (fragment === "#go-on" && position) {
  document.documentElement.hidden = true;
  location.replace(new URL(link).pathname + adoptionFragment(game) + (dialog ? `!${dialog}` : ""));
}
const slot = new Slot(storage, () => sessionStorage, game, position, {
  path: routeOf().replace(/\/embed$/, ""),
  about: JSON.parse(about),
});
const page = {
  link,
  countFinished: () => slot.finishedGames().length,
  standing: () => ({
    first: slot.result,
    others: storedResults(storage).filter((it) => it.name !== game.name),
  }),
  onward: offerOnward(game.name),
};
let hasMoved = false;
let ticked = performance.now();
let wasVisible = !document.hidden;
let isOnScreen = true;

function tick() {
  const now = performance.now();
  if (wasVisible) play(game, "tick", (now - ticked) / 1000);
  ticked = now;
  wasVisible = isOnScreen && !document.hidden && !document.querySelector("dialog[open]");
  drawTime(game);
}

/** Draws the game, and returns whether the panel shows something new. */
function draw() {
  drawBoard(game, puzzle.labels);
  puzzle.drawMore?.(game);
  drawPicture(game);
  drawControls(game);
  drawTask(game);
  return drawPanel(panelContent(game, page));
}

function keepResult() {
  const unsaved = slot.keepResult(game);
  if (unsaved) keepInOverflow(unsaved);
}

/** What only a player needs waits for their first move, so that a first view stays small. */
function afterMove() {
  if (game.message?.kind === "solved") celebrate(game.selection.at(-1) ?? 0);
  if (isEmbedded || top !== self) return;
  if (game.message?.kind === "solved") keepStorage();
  if (hasMoved) return;
  hasMoved = true;
  keepOffline();
  // The finish compares with games of earlier releases too.
  setTimeout(() => loadResults().then(draw));
}

function save() {
  const { saveError } = game;
  keepResult();
  if (game.isDirty) slot.save(game);
  // Practice that is done must not pile up among the unfinished games.
  if (game.message?.kind === "found") slot.forget();
  // Many embeds can never save, so they show only the warning above the board.
  if (game.saveError && game.saveError !== saveError && !game.message && !isEmbedded) {
    play(game, "show-message", { kind: "unsaved" });
  }
}

function focusBoard() {
  boardCells[game.selection.at(-1) ?? 0].focus({ preventScroll: true });
}

/**
 * @param {Move} name
 * @param {...unknown} args
 */
function act(name, ...args) {
  tick();
  const wasStale = slot.catchUp(game);
  const before = { ...game };
  if (!(wasStale && DROPPED_IF_STALE.includes(name))) play(game, name, ...args);
  save();
  const hadFocus = Boolean(document.querySelector("#panel :focus, #cover :focus"));
  const hasNewMessage = draw();
  if (hasNewMessage) revealPanel();
  else announceMove(name, before);
  if (name === "close") scrollBack();
  if (game.marks !== before.marks) afterMove();
  if (game.question && game.question !== before.question) askSite(game.question);
  if (game.settings.autoCheck && (game.marks !== before.marks || name === "set")) checkAsEntered();

  if (game.paused && !before.paused) find("#cover button").focus({ preventScroll: true });
  else if (hasNewMessage && TAKES_FOCUS.includes(game.message?.kind ?? "")) focusPanel();
  else if (!game.paused && (name === "select" || (hadFocus && !game.message))) focusBoard();
}

/**
 * Tells screen readers what a move did.
 * @param {Move} name
 * @param {import("./game/state.js").Game} before
 */
function announceMove(name, before) {
  const key = ANNOUNCEMENTS[name];
  if (game.mode !== before.mode) announce(translate(`mode_${game.mode}`));
  if (game.marks === before.marks) return;
  announce(key ? translate(key) : (boardCells[game.selection.at(-1) ?? 0].ariaLabel ?? ""));
}

/** @param {import("./game/hints.js").Question} question */
async function askSite(question) {
  const timeout = setTimeout(() => act("slow", question), SLOW_MS);
  const reply = await askJson(question.path);
  if (reply && needsSolution(game, reply)) await loadSolution();
  clearTimeout(timeout);
  act("answered", question, reply);
}

/** @param {string} path relative to the puzzle's */
async function askJson(path) {
  const reply = await ask(`${new URL(link).pathname}/${path}`);
  if (!reply) return;
  // An open hint is stored during a lesson, so it holds the lesson's route.
  return JSON.parse(reply, (key, value) => (key === "lesson" ? routeOf(value) : value));
}

async function loadSolution() {
  const reply = isProved && !game.solution && (await askJson("solution.json"));
  if (reply) act("know", reply.solution);
}

/** A digit that could not be checked must not pass for a right one. */
async function checkAsEntered() {
  if (!isProved) return;
  await loadSolution();
  if (!game.solution && !game.message) act("show-message", { kind: "note", key: "offline" });
}

/** Loads other tabs' changes without scrolling or moving the focus. */
function refresh() {
  tick();
  slot.catchUp(game);
  save();
  draw();
}

boardTable.role = "grid";
boardTable.ariaMultiSelectable = "true";
// Fetch the digits' font now, since the connection may be gone by the first move.
document.fonts.load(`1em ${getComputedStyle(boardTable).fontFamily}`, "1").catch(() => {});

watchBoard(
  boardTable,
  (cells, how) => act("select", cells, how),
  () => act("drop"),
);
guardDoubleTap((event) => game.settings.digitFirst && Boolean(closest(event, "td, [data-digit]")));
// This needs the `moreKeys` setting, so that a beginner's double tap does not select many cells.
boardTable.addEventListener("dblclick", () => game.settings.moreKeys && act("select-same"));
boardCells.forEach((td, cell) => {
  td.addEventListener("focus", () => cell === game.selection.at(-1) || act("select", [cell]));
});

main.addEventListener("click", (event) => {
  const { digit, action } = closest(event, "[data-digit], [data-action]")?.dataset ?? {};
  if (digit) act(game.settings.digitFirst ? "pick" : "press", Number(digit));
  else if (action === "hint" && event.detail > 1 && game.message?.kind === "step") act("forward");
  else if (action === "unsaved") act("show-message", { kind: "unsaved" });
  else if (action === "delete") {
    slot.deleteFinishedGames();
    game.isDirty = true;
    act("close");
  } else if (action) act(/** @type {Move} */ (action));
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.dataset.setting) return;
  saveSetting(storage, target.dataset.setting, target.checked);
  act("set", target.dataset.setting, target.checked);
});

document.addEventListener("keydown", (event) => {
  const move = moveForKey(event, game);
  if (!move || (move[0] !== "close" && closest(event, "input, textarea, .words"))) return;
  // With nothing in focus, as after a reload or a tap on a button in Safari, keys reach the game.
  const hasNoFocus = event.target === document.body;
  if (document.querySelector("dialog[open]") || !(hasNoFocus || closest(event, ".top, .game")))
    return;
  // Elsewhere, the space bar and Enter press a button.
  if (["next-mode", "drop"].includes(move[0]) && !closest(event, ".board")) return;
  event.preventDefault();
  if (!event.repeat || ["select", "undo", "redo"].includes(move[0])) act(...move);
});

for (const type of ["storage", "pageshow", "pagehide", "visibilitychange"]) {
  addEventListener(type, () => {
    refresh();
    if (type === "pagehide" || document.hidden) slot.saveTime(game);
  });
}
setInterval(tick, 500);
watchExits(game, link, slot, () => act("show-message", { kind: "no-tab" }));
if (isEmbedded) {
  game.isWaiting = true;
  new IntersectionObserver((seen) => (isOnScreen = seen[seen.length - 1].isIntersecting)).observe(
    main,
  );
}

slot.open(game);
keepResult();
judgePractice(game);
if (importGame(game, fragment)) {
  save();
  history.replaceState(null, "", location.pathname);
  if (dialog) openTarget(`#${dialog}`);
} else if (isPlayedOn(game)) game.message ??= { kind: "restart" };
// A lesson that practice led to goes back to the visitor's own game.
const left = game.practice
  ? undefined
  : watchLessonLinks(
      () => ({ message: game.message, counted: game.counted }),
      () => isEmbedded || Boolean(game.saveError),
    );
if (left && !game.tally.finished) game.message = remainingAdvice(Object.assign(game, left));
if (draw() && left) revealPanel();
if (game.practice || (game.settings.autoCheck && game.past.length)) loadSolution();
// `#on` means that the visitor asked for another puzzle, so skip one that they have solved.
if (location.hash === "#on") {
  if (slot.result) location.replace(`${location.pathname}/next#on`);
  else history.replaceState(null, "", location.pathname);
} else if (game.tally.finished && find("#mark")) revealPanel();
