// Tells the game about the variant that the server describes.

import { addStrings, find } from "../page.js";
import { puzzle } from "../puzzle.js";
import { boardCells } from "../views/board.js";
import { drawCages } from "./cages.js";
import { rulesOf } from "./rules.js";
import { watchRules } from "./spotlight.js";

/** @type {import("./rules.js").Variant} */
const variant = JSON.parse(find("#variant").textContent ?? "");
const { name, isProved, labels, cages, spots, size } = variant;

Object.assign(puzzle, { rules: rulesOf(variant), isProved, name, labels });
puzzle.drawMore = (game) => drawCages(game, cages);
for (const { cells } of cages) boardCells[cells[0]].dataset.sum = "";
addStrings(variant.words);
watchRules(spots, size * size);
