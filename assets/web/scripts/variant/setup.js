// Tells the game about the variant that the server describes.

import { addStrings, find } from "../page.js";
import { puzzle } from "../puzzle.js";
import { drawCombinations } from "./combinations.js";
import { rulesOf } from "./rules.js";
import { watchRules } from "./spotlight.js";

/** @type {import("./rules.js").Variant} */
const variant = JSON.parse(find("#variant").textContent ?? "");
const { name, isProved, labels, cages, spots, size } = variant;

Object.assign(puzzle, { rules: rulesOf(variant), isProved, name, labels });
puzzle.drawMore = (game) => drawCombinations(game, cages);
addStrings(variant.words);
watchRules(spots, size * size);
