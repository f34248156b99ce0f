// The position format of links: docs/developing/links.md specifies it.

import { ALL_DIGITS, CELLS, bit, digitsOf } from "./cells.js";
import { digitsOn, plainCandidates } from "./marks.js";

const BASE_62 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** @param {import("./marks.js").Board} board */
export function writePosition(board) {
  const entries = board.marks.entries
    .filter((_, cell) => !board.clues[cell])
    .join("")
    .replace(/0{1,26}/g, (run) => (run.length + 9).toString(36));
  const [digits, plain, { notes }] = [digitsOn(board), plainCandidates(board), board.marks];
  const empty = CELLS.filter((cell) => !digits[cell]);
  if (!empty.some((cell) => notes[cell])) return entries;

  const isPlain = empty.every((cell) => !(notes[cell] & ~plain[cell]));
  const bits = empty.flatMap((cell) =>
    digitsOf(isPlain ? plain[cell] : ALL_DIGITS).map((digit) => (notes[cell] & bit(digit) ? 1 : 0)),
  );
  return (isPlain ? "N" : "M") + entries + bits.join("").replace(/.{1,35}/g, inBase62);
}

/** @param {string} bits */
function inBase62(bits) {
  let text = "";
  for (let place = Math.floor(bits.length / 6); place >= 0; place--) {
    text += BASE_62[Math.floor(parseInt(bits, 2) / 62 ** place) % 62];
  }
  return text;
}
