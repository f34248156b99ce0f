// Runs the form. Each move changes the state, saves it, draws it and requests a new preview.

import { ask } from "./request.js";
import { goToQuestion, questionOf } from "./form/doubts.js";
import { applyRepair } from "./form/editing.js";
import { chooseFile, sharedFile, watchFiles } from "./form/file-input.js";
import { choiceFields, drawFields, formElement, isAsSent, isEditor } from "./form/fields.js";
import { stateOfPage, textField, valueOf } from "./form/fields.js";
import { readText } from "./form/file.js";
import { carryDraft, saveDraft, loadDraft, forgetDraft } from "./form/storage.js";
import { tradeLinks, withShortLinks } from "./form/long-links.js";
import { formQuery } from "./form/query.js";
import { amend, choose, clear, isBlank, isTyping, setPuzzle, setText, undo } from "./form/state.js";
import { hasMarks, shownDigits } from "./form/state.js";
import { watchGrid } from "./form/typing.js";
import { barText, drawAnswer, drawFailure, drawRefusal, drawWaiting } from "./form/verdict.js";
import {
  drawVariant,
  goToDetails,
  hideRepeatedError,
  isWaiting,
  readingIn,
} from "./form/verdict.js";
import { closest, find, findAll, interpolate } from "./page.js";
import { pictureIn } from "./scan/reader.js";
import { drawQuestion, drawReview, restoreStraightened } from "./scan/review.js";
import { scanText, showReview } from "./scan/review.js";
import { adjustableScan, scanButtons, scanNew, watchPicture } from "./scan/steps.js";
import "./share.js";
import { drawOffers } from "./views/offers.js";

const MAX_URL_LENGTH = 8192;
const TYPING_PAUSE_MS = 300;

/** @type {HTMLInputElement[]} */
const hidden = findAll(".create > :is([name=ui], [name=warned])");
const fixed = hidden.map(({ name, value }) => [name, value]);
const state = stateOfPage();
/** Numbers the requests, so that a response to an outdated one is dropped. */
let latestRequest = 0;
let timeout = 0;
/** @type {() => unknown} */
let retry = check;
/** Whether the site has answered the draft. Until then, the grid of a text is unknown. */
let isAnswered = false;
/** Whether a whole text has come in since the last answer. */
let isNewText = false;
/**
 * The grid's moves wait here meanwhile, or they would replace that text's puzzle by an empty one.
 * @type {import("./form/typing.js").Move[]}
 */
let heldMoves = [];

/** @type {import("./scan/steps.js").Form} */
const form = {
  state,
  dispatch,
  startRequest() {
    const request = cancelRequests();
    return () => request === latestRequest;
  },
  setRetry: (action) => (retry = action),
  check: () => checkAfter(0),
};

/** @param {string} query */
const address = (query) => `${formElement.action.split("#")[0]}?${query}`;
/** @param {string} query */
const previewAddress = (query) => address(`${query}&preview`);
/** @param {string} query */
const fits = (query) => previewAddress(query).length <= MAX_URL_LENGTH;

/** The draft's query, with short links in place of long ones where it would not fit. */
function draftQuery(more = fixed) {
  const query = formQuery(state, more);
  if (fits(query)) return query;
  const draft = { ...state.draft, text: withShortLinks(state.draft.text) };
  return formQuery({ ...state, draft }, more);
}

/** @param {import("./form/typing.js").Move} move */
function dispatch(move) {
  const [before, wasTyping] = [state.draft, isTyping(state)];
  move(state);
  if (state.draft !== before) isAnswered = false;
  if (state.draft.text !== before.text) {
    heldMoves = [];
    isNewText = !state.draft.grid && Math.abs(state.draft.text.length - before.text.length) > 1;
  }
  drawFields(state);
  drawReview(state, adjustableScan());
  saveDraft(state, !isEditor);
  // Moving the cursor needs no new preview unless it ends the typing, so marked cells stay marked.
  if (state.draft !== before || (wasTyping && !isTyping(state))) checkAfter(TYPING_PAUSE_MS);
  else drawQuestion(state);
}

/** @param {import("./form/typing.js").Move} move */
function dispatchInGrid(move) {
  const { draft } = state;
  const isUnread = !draft.grid && !isBlank(draft) && !state.reading && !isAnswered;
  if (!isUnread || move === undo) return dispatch(move);
  heldMoves.push(move);
  drawFields(state);
  if (!isWaiting()) checkAfter(0);
}

/** @param {number} bytes */
function refuseLength(bytes) {
  const [size, parts] = [1024, MAX_URL_LENGTH].map((unit) => Math.ceil(bytes / unit));
  drawRefusal(interpolate(barText.tooLong, { size, parts }));
}

function cancelRequests() {
  clearTimeout(timeout);
  return ++latestRequest;
}

/** @param {number} pause */
function checkAfter(pause) {
  cancelRequests();
  if (isBlank(state.draft)) return drawAnswer();
  if (questionOf(state)) return drawQuestion(state);
  drawWaiting();
  timeout = setTimeout(check, pause);
}

/**
 * Returns undefined if the request fails or the form has changed meanwhile.
 * @param {string} query
 */
async function answerTo(query) {
  const isCurrent = form.startRequest();
  drawWaiting();
  const html = await ask(previewAddress(query));
  if (!isCurrent()) return undefined;
  if (html) return new DOMParser().parseFromString(html, "text/html").body;
  drawFailure();
}

/**
 * The answer to a link alone, without the visitor's choices. One that is too long gets an empty one.
 * @param {string} link
 */
async function answerToLink(link) {
  const query = String(new URLSearchParams([["text", link], ...fixed]));
  return fits(query) ? answerTo(query) : new DocumentFragment();
}

async function check() {
  // Save again, because browsers rate-limit history writes and may have dropped the last one.
  saveDraft(state, false);
  retry = check;
  if (!fits(draftQuery()) && !(await tradeLinks(state.draft.text, answerToLink))) return;
  const query = draftQuery();
  if (!fits(query)) {
    [isAnswered, heldMoves] = [true, []];
    return refuseLength(previewAddress(query).length);
  }
  const answer = await answerTo(isTyping(state) ? `${query}&typing` : query);
  if (!answer) return;
  state.reading = readingIn(answer) ?? state.reading;
  drawFields(state);
  drawAnswer([...answer.children]);
  // A game that was pasted or opened is shown as one from a picture is.
  if (isNewText && hasMarks(state)) showReview(state);
  [isAnswered, isNewText] = [true, false];
  heldMoves.splice(0).forEach(dispatch);
}

/** @param {File} opened */
async function open(opened) {
  const isCurrent = form.startRequest();
  drawWaiting();
  // Check for a picture first, so that none of its bytes are sent as text.
  const picture = await pictureIn(opened);
  if (!isCurrent()) return;
  if (!picture) return openText(opened);
  if (typeof picture !== "string") return scanNew(form, picture);
  retry = picture === "failed" ? () => open(opened) : chooseFile;
  drawFailure(picture, scanText);
}

/** @param {File} opened */
async function openText(opened) {
  // Clear the old puzzle, so that it is not mistaken for the file's if reading fails.
  dispatch((state) => isBlank(state.draft) || setText(state, ""));
  retry = () => openText(opened);
  const isCurrent = form.startRequest();
  drawWaiting();
  try {
    const read = await readText(opened);
    if (!isCurrent()) return;
    if ("refusal" in read) {
      const { refusal } = read;
      return refusal === "tooLong" ? refuseLength(opened.size) : drawRefusal(barText[refusal]);
    }
    // The clearing above and this change are undone together.
    dispatch((state) => setText(state, read.text, state.earlier.length > 0));
    // Check explicitly, because `dispatch` skips a blank form and an empty file needs a message.
    check();
  } catch {
    drawFailure();
  }
}

/** @param {HTMLButtonElement} button It says what becomes of a position, and where that leads. */
function send(button = find("#send")) {
  if (questionOf(state)) return showReview(state);
  const { hash } = new URL(button.getAttribute("formaction") ?? formElement.action, location.href);
  // Only a proper puzzle can be played, so its repairs come first.
  if (hash === "#go-on" && state.reading?.isProper === false) return goToDetails();
  // Whoever shares the puzzle alone finds their own game behind the dialog.
  const keepsGame = button.value === "alone" && state.reading?.isProper;
  const share = keepsGame ? "position" : button.value;
  const query = draftQuery(share ? [...fixed, ["share", share]] : fixed);
  if (fits(query)) {
    if (!isEditor) forgetDraft();
    return location.assign(address(query) + (keepsGame ? "#go-on!ready" : hash));
  }
  refuseLength(previewAddress(query).length);
  goToDetails();
}

/**
 * Takes the grid, the look and the credits along to the editor. The form keeps its own draft.
 * @param {MouseEvent} event
 */
function handOver(event) {
  const query = draftQuery([...fixed, ["draw", ""]]);
  if (!/[1-9]/.test(shownDigits(state)) || !fits(query) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  location.assign(address(query));
}

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  open: () => chooseFile(),
  camera: () => chooseFile(true),
  ...scanButtons(form),
  clear: () => dispatch(clear),
  undo: () => dispatch(undo),
  compared: () => {
    find("#preview").focus({ preventScroll: true });
    dispatch((state) => amend(state, { guessed: [] }));
  },
  retry: () => retry(),
};

watchPicture(form);
watchGrid(dispatchInGrid, () => {
  cancelRequests();
  retry = () => checkAfter(0);
  drawFailure("misfit");
});

textField.addEventListener("input", (event) => {
  const { inputType = "" } = /** @type {InputEvent} */ (event);
  const isKeyStroke = Math.abs(textField.value.length - state.draft.text.length) <= 1;
  dispatch((state) => setText(state, textField.value, isKeyStroke && !inputType.includes("Paste")));
});

for (const field of choiceFields) {
  field.addEventListener("input", () =>
    dispatch((state) => choose(state, field.name, valueOf(field))),
  );
  field.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && field.type === "text" && !isComposing) send();
  });
}

watchFiles(open);

formElement.addEventListener("submit", (event) => {
  event.preventDefault();
  const { submitter } = event;
  send(
    submitter instanceof HTMLButtonElement && submitter.name === "share" ? submitter : undefined,
  );
});

formElement.addEventListener("click", (event) => {
  BUTTONS[closest(event, "button")?.id ?? ""]?.();
  if (closest(event, ".as-set") && !isEditor) forgetDraft();
  if (closest(event, ".to-editor")) return handOver(event);
  const link = closest(event, "[data-clues], a.gist");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const { clues } = link.dataset;
  if (!clues) return goToDetails();
  find("#preview").focus({ preventScroll: true });
  dispatch((state) => (link.matches(".fix") ? applyRepair : setPuzzle)(state, clues));
  // The cells to compare are framed in the grid.
  if (link.matches(".fix")) find(".typed").scrollIntoView({ block: "nearest" });
});

// This uses the capture phase, so that it runs before the language switch leaves the page.
addEventListener(
  "click",
  (event) => {
    const language = closest(event, "[data-offer]")?.lang ?? document.documentElement.lang;
    const isLeaving = language !== document.documentElement.lang;
    if (isLeaving && !event.ctrlKey && !event.metaKey) carryDraft(state);
  },
  true,
);

if (find(".offers")) drawOffers();
// The draft is restored whole, so the browser must not restore single fields.
formElement.autocomplete = "off";
const saved = loadDraft(isBlank(state.draft) && !isEditor, state.draft);
isAnswered = !saved && isAsSent() && !state.earlier.length && find("#verdict").hasChildNodes();
Object.assign(state, saved, { reading: (isAnswered && readingIn(document)) || null });
if (questionOf(state)) goToQuestion(state);
drawFields(state);
drawVariant();
hideRepeatedError();
// A submitted form that came back without a list of links is saved as a draft again.
if (!saved && !isEditor && !isBlank(state.draft) && !findAll("#all").length) saveDraft(state, true);
if (!isAnswered) checkAfter(0);
if (state.draft.scan) restoreStraightened(state).then(() => dispatch(() => {}));
addEventListener("pageshow", () => setTimeout(() => drawFields(state)));
// The draft may have changed under a dialog's entry in the history.
addEventListener("popstate", () => saveDraft(state, false));
sharedFile().then((file) => {
  if (!file) return;
  formElement.scrollIntoView();
  open(file);
});
