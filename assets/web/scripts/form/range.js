// Parses a block of cells pasted into the grid. Any other paste is sent to the site as text.

/** @param {string} field */
const asCell = (field) => (/^[1-9]$/.test(field) ? field : /^[0.]?$/.test(field) ? "0" : "?");

/** @param {string} line */
function cellsOf(line) {
  // A spreadsheet ends each cell with a tab, and each of a column with a line break.
  if (line.includes("\t") || !line.trim()) return line.split("\t").map((it) => asCell(it.trim()));
  // Wider gaps may stand for blanks, which only the site can tell.
  return /^ | {2}/.test(line) ? ["?"] : [...line.replace(/[ |]/g, "")].map(asCell);
}

/**
 * Returns a pasted block's first cell and its rows of digits, with "0" for a blank. `rows` is empty
 * if the block does not fit. Returns undefined if the site should parse the text instead.
 * @param {string} pasted
 * @param {number} cursor
 */
export function rangeAt(pasted, cursor) {
  const lines = pasted
    .normalize("NFKC")
    .replace(/\r?\n$/, "")
    .split(/\r?\n/);
  const rows = lines.map((line) => cellsOf(line).join(""));
  const width = rows[0].length;
  if (!rows.every((row) => row.length === width && /^\d+$/.test(row))) return undefined;
  // One line may hold several rows, but only whole ones, so that a puzzle with a missing cell is
  // not taken for a block.
  const isWhole = rows.length > 1 ? width === 9 : width % 9 === 0;
  const cell = isWhole ? cursor - (cursor % 9) : cursor;
  const fits = (isWhole || (cell % 9) + width <= 9) && cell + 9 * (rows.length - 1) + width <= 81;
  // More than eight rows' worth is meant as a whole puzzle.
  if (fits || width * rows.length <= 72) return { cell, rows: fits ? rows : [] };
}
