// From a picture to a grid in the form: read it, ask for its corners if need be, confirm its cells.

import { confirm, questionOf, setScanned } from "../form/doubts.js";
import { answerWhose, tapCell } from "../form/editing.js";
import { cellFields } from "../form/fields.js";
import { drawFailure, drawRefusal, drawWaiting } from "../form/verdict.js";
import { element, find, interpolate } from "../page.js";
import { askCorners, cornersDialog, middleCorners } from "./corners.js";
import { scanPicture } from "./reader.js";
import { addStraightened, scanText, showReview } from "./review.js";

/**
 * The parts of the form that scanning needs.
 * @typedef {object} Form
 * @property {import("../form/state.js").FormState} state
 * @property {(move: import("../form/typing.js").Move) => void} dispatch
 * @property {() => () => boolean} startRequest Cancels earlier requests. The function that it
 *   returns tells whether this request is still the latest.
 * @property {(retry: () => unknown) => void} setRetry Sets what the retry button does.
 * @property {() => void} check
 */

/** @typedef {{ picture: HTMLCanvasElement, corners: number[][], id?: number }} Source */

/**
 * The last picture, whole, so that it can be read again between other corners.
 * @type {Source | undefined}
 */
let source;

export const adjustableScan = () => source?.id;

/**
 * @param {Form} form
 * @param {HTMLCanvasElement} picture
 */
export const scanNew = (form, picture) =>
  scan(form, { picture, corners: middleCorners(picture) }, false);

/**
 * @param {Form} form
 * @param {Source} from
 * @param {boolean} hasCorners Whether the visitor has set them.
 */
async function scan(form, from, hasCorners) {
  const isCurrent = form.startRequest();
  source = from;
  cornersDialog().close();
  drawWaiting(scanText.reading);
  const scanned = await scanPicture(from.picture, hasCorners ? from.corners : []);
  if (!isCurrent()) return;
  if (scanned === undefined) {
    form.setRetry(() => scan(form, from, hasCorners));
    return drawFailure("failed", scanText);
  }
  if (!scanned) {
    const reason = hasCorners ? scanText.notWithin : scanText.notFound;
    const ask = () => askCorners(from.picture, from.corners, reason);
    form.setRetry(ask);
    // If this picture was read before, keep that result instead of showing an error.
    if (from.id && from.id === form.state.draft.scan?.id) form.check();
    else drawFailure("notFound", scanText);
    return ask();
  }
  if ("refusal" in scanned) return refuse(scanned);
  const { grid, entries, corners, straightened, ...facts } = scanned;
  const id = Date.now();
  source = { ...from, corners, id };
  addStraightened(id, straightened);
  form.dispatch((state) => setScanned(state, grid, entries, { ...facts, id }));
  showReview(form.state);
}

/** @param {import("./module.js").Refused} refused */
function refuse({ refusal, size = 0 }) {
  const button = element("button", "button small", scanText.corners ?? "");
  Object.assign(button, { type: "button", id: "other-grid" });
  const advice = element("p", "note", scanText.classicToo ?? "");
  // What cannot be read can be drawn, up to the editor's largest size.
  const toEditor = /** @type {HTMLAnchorElement} */ (find(".to-editor"));
  const draw = element("a", "button small", toEditor.text);
  draw.href = toEditor.href;
  const ways = size > 9 ? [advice, button] : [draw, advice, button];
  drawRefusal(interpolate(scanText[refusal] ?? scanText.variant, { n: size }), ...ways);
  draw.scrollIntoView({ block: "nearest" });
}

/**
 * Makes a tap on the picture one on the grid's cell, since a phone shows only one of the two.
 * @param {Form} form
 */
export function watchPicture(form) {
  const picture = find("#scan .frame");
  picture.addEventListener("click", ({ clientX, clientY }) => {
    const { left, top, width } = picture.getBoundingClientRect();
    const [column, row] = [clientX - left, clientY - top].map((it) =>
      Math.min(Math.max(Math.floor((9 * it) / width), 0), 8),
    );
    form.dispatch((state) => tapCell(state, 9 * row + column));
    cellFields[form.state.cursor].focus({ preventScroll: true });
  });
}

/**
 * What each of the reader's buttons does, by its id.
 * @param {Form} form
 */
export function scanButtons(form) {
  /** @param {import("../form/typing.js").Move} move */
  const answer = (move) => () => {
    const asked = questionOf(form.state)?.kind;
    form.dispatch(move);
    // The button disappears with its kind of question, so move the focus to the grid.
    if (questionOf(form.state)?.kind === asked) return;
    cellFields[form.state.cursor].focus({ preventScroll: true });
    if (!questionOf(form.state)) showReview(form.state);
  };
  const adjust = () => source && askCorners(source.picture, source.corners);
  return {
    yes: answer(confirm),
    sorted: answer(confirm),
    "all-right": answer((state) => confirm(state, true)),
    printed: answer((state) => answerWhose(state, false)),
    own: answer((state) => answerWhose(state, true)),
    adjust,
    "other-grid": adjust,
    read: () => source && scan(form, source, true),
  };
}
