// Reads boards back from pixels, with the picture reader that the form uses.

import { readFileSync } from "node:fs";
import { PDFiumLibrary } from "@hyzyla/pdfium";
import { PNG } from "pngjs";
import { scanPixels } from "../../assets/web/scripts/scan/module.js";
import { root } from "../support/process.js";

const DOTS_AN_INCH = 110;

const reader = await WebAssembly.compile(readFileSync(`${root}/assets/web/dist/scan.wasm`));
const pdfium = await PDFiumLibrary.init();

/** Each page as a `PNG`. */
export async function pdfPages(pdf) {
  const document = await pdfium.loadDocument(pdf);
  const pages = [];
  for (const page of document.pages()) {
    const { width, height, data } = await page.render({ scale: DOTS_AN_INCH / 72 });
    pages.push(Object.assign(new PNG({ width, height }), { data: Buffer.from(data) }));
  }
  document.destroy();
  return pages;
}

/** The part of a `PNG` within a box, and a little more. */
export function cropped(picture, [x, y, width, height]) {
  const margin = width / 40;
  const within = (most) => (value) => Math.round(Math.min(Math.max(value, 0), most));
  const [left, right] = [x - margin, x + width + margin].map(within(picture.width));
  const [top, bottom] = [y - margin, y + height + margin].map(within(picture.height));
  const part = new PNG({ width: Math.max(right - left, 1), height: Math.max(bottom - top, 1) });
  if (right > left && bottom > top) PNG.bitblt(picture, part, left, top, part.width, part.height);
  return part;
}

/** Whether a picture has the top and the bottom of a board's frame. The reader cannot read a variant. */
export function hasFrame({ width, height, data }) {
  const green = (x, y) => data[4 * (y * width + x) + 1];
  const lines = [];
  for (let y = 2; y < height; y++) {
    let run = 0;
    for (let x = 0; x < width && run < width / 6; x++) {
      run = Math.abs(green(x, y) - green(x, y - 2)) > 70 ? run + 1 : 0;
    }
    if (run >= width / 6) lines.push(y);
  }
  return lines.at(-1) - lines[0] > width / 6;
}

/**
 * The first `count` boards that are found, row by row. Each has the clues as its `grid`, and a
 * player's digits as its `entries`.
 */
export async function readBoards({ width, height, data }, count) {
  const [rest, boards] = [Buffer.from(data), []];
  while (boards.length < count) {
    const found = await scanPixels(reader, { width, height, data: rest }, []);
    if (!found?.grid) break;
    const [xs, ys] = [0, 1].map((axis) => found.corners.map((corner) => Math.round(corner[axis])));
    const [left, top] = [Math.min(...xs), Math.min(...ys)].map((it) => Math.max(it - 4, 0));
    const [right, bottom] = [
      Math.min(Math.max(...xs) + 4, width),
      Math.min(Math.max(...ys) + 4, height),
    ];
    boards.push({ ...found, left, top, side: right - left });
    // The reader takes one board at a time, so this one is painted over.
    for (let y = top; y < bottom; y++)
      rest.fill(255, 4 * (y * width + left), 4 * (y * width + right));
  }
  return boards.sort((a, b) =>
    Math.abs(a.top - b.top) > a.side / 2 ? a.top - b.top : a.left - b.left,
  );
}
