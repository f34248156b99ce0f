// From a picture to a grid in the form: read it, ask for its corners if need be, confirm its cells.

import { cellFields } from "../form/fields.js";
import { confirmCells, doubtsOf, setScanned } from "../form/state.js";
import { drawFailure, drawWaiting } from "../form/verdict.js";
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
  const { grid, corners, straightened, ...facts } = scanned;
  const id = Date.now();
  source = { ...from, corners, id };
  addStraightened(id, straightened);
  form.dispatch((state) => setScanned(state, grid, { ...facts, id }));
  showReview(form.state);
}

/**
 * What each of the reader's buttons does, by its id.
 * @param {Form} form
 */
export function scanButtons(form) {
  /** @param {number[]} [cells] */
  const confirm = (cells) => {
    form.dispatch((state) => confirmCells(state, cells));
    // The button disappears after the last question, so move the focus to the grid.
    if (!doubtsOf(form.state).length) cellFields[form.state.cursor].focus({ preventScroll: true });
  };
  return {
    yes: () => confirm(),
    "all-right": () => confirm(doubtsOf(form.state)),
    adjust: () => source && askCorners(source.picture, source.corners),
    read: () => source && scan(form, source, true),
  };
}
