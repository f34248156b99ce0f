// Draws the straightened picture, and the question about each doubtful cell.

import { cellFields } from "../form/fields.js";
import { savePicture, loadPicture } from "../form/storage.js";
import { askedCell, doubtsOf, shownGrid } from "../form/state.js";
import { drawAnswer } from "../form/verdict.js";
import { element, find, interpolate } from "../page.js";
import { drawScaled, contextOf } from "./reader.js";

/** @typedef {import("../form/state.js").FormState} FormState */

/** The panel's data attributes hold the reader's messages. */
const scanPanel = find("#scan");
export const scanText = scanPanel.dataset;
const gridLabel = find("#typed").textContent;
/** This element is moved into the verdict bar while a cell is doubtful. */
const question = find("#question");
/** @type {Map<number, HTMLCanvasElement | HTMLImageElement>} */
const straightened = new Map();
/** This many pictures are kept, so that Undo can show them again. */
const MAX_PICTURES = 5;
/** With more doubtful cells than this, a new photo is quicker than confirming each. */
const MANY_DOUBTS = 12;

/**
 * @param {number} id
 * @param {import("./module.js").Pixels} pixels
 */
export function addStraightened(id, { width, height, data }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  contextOf(canvas).putImageData(new ImageData(data, width, height), 0, 0);
  straightened.set(id, canvas);
  for (const old of [...straightened.keys()].slice(0, -MAX_PICTURES)) straightened.delete(old);
  savePicture(id, canvas.toDataURL("image/jpeg", 0.8));
}

/**
 * Restores the picture of a draft that was loaded from storage.
 * @param {FormState} state
 */
export async function restoreStraightened({ draft: { scan } }) {
  const src = scan && loadPicture(scan.id);
  if (!src) return;
  const image = Object.assign(new Image(), { src });
  await image.decode();
  straightened.set(scan.id, image);
}

/**
 * @param {FormState} state
 * @param {number | undefined} adjustable The id of the scan whose whole picture is still here.
 */
export function drawReview(state, adjustable) {
  const { scan } = state.draft;
  const picture = scan && straightened.get(scan.id);
  scanPanel.hidden = !picture;
  find("#typed").textContent = (scan ? scanText.cluesLabel : gridLabel) ?? "";
  const notes = [
    scan?.entries && interpolate(scanText.entries, { n: scan.entries }),
    scan?.others && scanText.others,
    doubtsOf(state).length > MANY_DOUBTS && scanText.unclear,
  ];
  const [notice, words] = [find("#scan-notes"), notes.filter(Boolean).join(" ")];
  notice.hidden = !words;
  if (notice.textContent !== words) notice.textContent = words;
  if (!picture) return;
  drawScaled(picture, find("#scan .frame canvas"));
  const rings = scan.doubtful.map((cell) => {
    const ring = element("span", cell === askedCell(state) ? "doubt asked" : "doubt");
    ring.style.gridArea = `${Math.floor(cell / 9) + 1}/${(cell % 9) + 1}`;
    return ring;
  });
  find("#scan .rings").replaceChildren(...rings);
  const changed = scan.changed.filter((cell) => scan.doubtful.includes(cell));
  const cells = changed.map((cell) => cellFields[cell].ariaLabel).join("; ");
  find("#changed").textContent = cells && interpolate(scanText.changed, { cells });
  find("#all-right").hidden = scan.doubtful.length < 2;
  find("#adjust").hidden = scan.id !== adjustable;
}

/**
 * Asks about a doubtful cell, in place of the verdict.
 * @param {FormState} state
 */
export function drawQuestion(state) {
  const cell = askedCell(state);
  const digit = shownGrid(state)[cell];
  const [loupe, asked, left] = /** @type {[HTMLCanvasElement, Element, Element]} */ ([
    ...question.querySelectorAll("canvas, b, small"),
  ]);
  asked.replaceChildren(
    element("span", "unseen", `${cellFields[cell].ariaLabel}. `),
    interpolate(digit === "0" ? scanText.isBlank : scanText.isDigit, { digit }),
  );
  left.textContent = interpolate(scanText.left, { n: doubtsOf(state).length });
  const picture = straightened.get(state.draft.scan?.id ?? 0);
  loupe.hidden = !picture;
  if (picture) {
    const side = picture.width / 9;
    const [x, y] = [(cell % 9) * side, Math.floor(cell / 9) * side];
    contextOf(loupe).drawImage(picture, x, y, side, side, 0, 0, loupe.width, loupe.height);
  }
  // Inserting it again would take the focus from its button.
  if (!question.closest("#verdict")) drawAnswer([question]);
  question.hidden = false;
}

/**
 * Scrolls the grid into view, and focuses the cell that is asked about.
 * @param {FormState} state
 */
export function showReview(state) {
  const isBeside = getComputedStyle(find(".side")).position === "absolute";
  find(isBeside ? ".create" : "#scan-notes:not([hidden]), .typed").scrollIntoView();
  if (!doubtsOf(state).length) return;
  drawQuestion(state);
  cellFields[askedCell(state)].focus({ preventScroll: true });
}
