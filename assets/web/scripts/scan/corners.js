// The dialog in which the visitor drags a grid's four corners.

import { find, findAll } from "../page.js";
import { drawScaled } from "./reader.js";

/** @type {Record<string, number[]>} */
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Each press of an arrow key moves a corner by this fraction of the picture's size. */
const NUDGE = 0.01;

/** @returns {HTMLDialogElement} */
export const cornersDialog = () => find("#corners");

/**
 * @param {HTMLCanvasElement} picture
 * @param {import("./module.js").Corners} corners Dragging changes them.
 * @param {string} [reason] Why they are asked for.
 */
export function askCorners(picture, corners, reason = "") {
  const [photo, rings] = [find("#corners .photo"), findAll("#corners .ring")];
  const size = [picture.width, picture.height];

  const draw = () => {
    const percents = corners.map((corner) => corner.map((at, axis) => (100 * at) / size[axis]));
    find("#corners polygon").setAttribute("points", percents.join(" "));
    percents.forEach(([x, y], index) =>
      Object.assign(rings[index].style, { left: `${x}%`, top: `${y}%` }),
    );
  };
  /** @type {(index: number, from: number[], fractions: number[]) => void} */
  const move = (index, from, fractions) => {
    corners[index] = size.map((end, axis) =>
      Math.min(Math.max(from[axis] + fractions[axis] * end, 0), end),
    );
    draw();
  };

  rings.forEach((ring, index) => {
    // A ring moves by the drag's offset, so that the finger need not cover the corner.
    ring.onpointerdown = (start) => {
      const [from, { width, height }] = [corners[index], photo.getBoundingClientRect()];
      ring.setPointerCapture(start.pointerId);
      ring.onpointermove = ({ clientX, clientY }) =>
        move(index, from, [(clientX - start.clientX) / width, (clientY - start.clientY) / height]);
    };
    ring.onlostpointercapture = () => (ring.onpointermove = null);
    ring.onkeydown = (event) => {
      const fractions = NUDGES[event.key]?.map((it) => it * NUDGE);
      if (!fractions) return;
      event.preventDefault();
      move(index, corners[index], fractions);
    };
  });

  photo.style.setProperty("--ratio", String(picture.width / picture.height));
  find("#trouble").textContent = reason;
  draw();
  const dialog = cornersDialog();
  dialog.showModal();
  dialog.tabIndex = -1;
  dialog.focus();
  // Scale the picture here, because the browser's own scaling of a canvas drops thin lines.
  const [width, height] = [photo.clientWidth, photo.clientHeight].map(
    (it) => it * devicePixelRatio,
  );
  /** @type {HTMLCanvasElement} */
  const canvas = find("#corners canvas");
  drawScaled(picture, Object.assign(canvas, { width, height }));
}

/**
 * A square in the picture's middle.
 * @param {HTMLCanvasElement} picture
 */
export function middleCorners({ width, height }) {
  const reach = 0.35 * Math.min(width, height);
  const [left, right] = [width / 2 - reach, width / 2 + reach];
  const [top, bottom] = [height / 2 - reach, height / 2 + reach];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}
