// A few cells that are pasted into the grid. Anything more goes to the site, as text.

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
 * The rows of digits, with "0" for a blank, if they are a block that fits at this cell.
 * @param {string} pasted
 * @param {number} cell
 */
export function rangeAt(pasted, cell) {
  const lines = pasted
    .normalize("NFKC")
    .replace(/\r?\n$/, "")
    .split(/\r?\n/);
  const rows = lines.map((line) => cellsOf(line).join(""));
  const width = rows[0].length;
  const isBlock = rows.every((row) => row.length === width && /^\d+$/.test(row));
  // One line may hold several whole rows. A puzzle that lacks a cell must not pass for those.
  const isRun = rows.length === 1 && cell % 9 === 0 && width % 9 === 0;
  const fits = (isRun || (cell % 9) + width <= 9) && cell + 9 * (rows.length - 1) + width <= 81;
  return isBlock && fits ? rows : undefined;
}
