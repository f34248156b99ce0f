// Usage: node draw.js GRID|BOARD.svg...
// Has sharp draw card.svg with each grid's clues, or with each file's board in place of its own.
// Prints a card's mean CPU seconds and bytes.

import { readFileSync } from "node:fs";
import sharp from "sharp";

const WARM_UP = 10;
const CLUES = /(<text x="\d+" y="\d+">\d<\/text>\s*)+/;
const GRID = /<rect x="320".*?(?=<g )/s;
const reference = readFileSync(new URL("card.svg", import.meta.url), "utf8");

/** @param {string} grid */
function card(grid) {
  const clues = [...grid].map((digit, cell) => {
    const [x, y] = [351 + 62 * (cell % 9), 82 + 62 * Math.floor(cell / 9)];
    return digit === "0" ? "" : `<text x="${x}" y="${y}">${digit}</text>`;
  });
  return Buffer.from(reference.replace(CLUES, clues.join("")));
}

/** @param {string} file A board of 600 by 600 pixels. */
function variantCard(file) {
  const shapes = readFileSync(file, "utf8").replace(/^<svg[^>]*><rect[^>]*><\/rect>|<\/svg>$/g, "");
  const board = `<g transform="translate(300 15)">${shapes}</g>`;
  return Buffer.from(reference.replace(CLUES, "").replace(GRID, board));
}

/** @param {Buffer[]} cards */
async function draw(cards) {
  let bytes = 0;
  for (const svg of cards) bytes += (await sharp(svg).png().toBuffer()).length;
  return bytes;
}

// More threads would only add CPU time, and no card is asked for twice.
sharp.concurrency(1);
sharp.cache(false);

const cards = process.argv.slice(2).map((it) => (it.endsWith(".svg") ? variantCard(it) : card(it)));
await draw(cards.slice(0, WARM_UP));
const before = process.cpuUsage();
const bytes = await draw(cards);
const { user, system } = process.cpuUsage(before);
console.log(JSON.stringify([(user + system) / 1e6 / cards.length, bytes / cards.length]));
