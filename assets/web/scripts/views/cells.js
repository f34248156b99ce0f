// The cells of a board's table.

/**
 * Returns the table's cells by their numbers. A smaller grid leaves holes, which `forEach` skips.
 * @param {ParentNode} table
 */
export function cellsIn(table) {
  /** @type {HTMLElement[]} */
  const cells = [];
  table.querySelectorAll("tr").forEach((tr, row) => {
    for (const td of tr.cells) cells[9 * row + td.cellIndex] = td;
  });
  return cells;
}
