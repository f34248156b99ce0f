// Tells the game about the variant that the server describes.

import { drawnStep } from "../game/advice.js";
import { cellName } from "../game/cells.js";
import { addStrings, find } from "../page.js";
import { puzzle } from "../puzzle.js";
import { boardCells } from "../views/board.js";
import { drawCages } from "./cages.js";
import { rulesOf } from "./rules.js";
import { watchRules } from "./spotlight.js";

/** @param {import("./rules.js").Variant} variant */
function setUp(variant) {
  const { name, isProved, labels, cages, spots, size } = variant;
  Object.assign(puzzle, { rules: rulesOf(variant), isProved, name, labels });
  puzzle.drawMore = (game) => {
    drawCages(game, cages);
    // Every candidate of every empty cell would bury the few that a hint is about.
    const noted = drawnStep(game)?.noted;
    boardCells.forEach((td, cell) =>
      td.toggleAttribute("data-bare", noted?.includes(cellName(cell)) === false),
    );
  };
  for (const { cells } of cages) boardCells[cells[0]].dataset.sum = "";
  addStrings(variant.words);
  watchRules(spots, size * size);
}

// A site that runs in the browser has this one script for classic puzzles too.
const data = find("#variant")?.textContent;
if (data) setUp(JSON.parse(data));
