// The position format of links: docs/developing/links.md specifies it.

import { bit, digitsOf } from "./cells.js";
import { digitsOn } from "./marks.js";
import { allDigits, heldIn } from "./rules.js";

const BASE_62 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** @param {import("./marks.js").Board} board */
export function writePosition(board) {
  const { rules } = board;
  const open = rules.cells.filter((cell) => !board.clues[cell]);
  const entries = open
    .map((cell) => board.marks.entries[cell])
    .join("")
    .replace(/0{1,26}/g, (run) => (run.length + 9).toString(36));
  // The format knows only rows, columns and regions.
  const [digits, all] = [digitsOn(board), allDigits(rules.size)];
  const plain = rules.housePeers.map((peers) => all & ~heldIn(digits, peers));
  const [empty, { notes }] = [open.filter((cell) => !board.marks.entries[cell]), board.marks];
  if (!empty.some((cell) => notes[cell])) return entries;

  const isPlain = empty.every((cell) => !(notes[cell] & ~plain[cell]));
  const bits = empty.flatMap((cell) =>
    digitsOf(isPlain ? plain[cell] : all).map((digit) => (notes[cell] & bit(digit) ? 1 : 0)),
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
