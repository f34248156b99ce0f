// The golden variant links, by their names.

import { readFileSync } from "node:fs";
import { root } from "./process.js";

const lines = readFileSync(`${root}/tests/data/golden-variants.tsv`, "utf8").trim().split("\n");

/** Each has its `path`, and its clues as `grid` and its `solution`, with a digit for each cell. */
export const VARIANTS = Object.fromEntries(
  lines
    .filter((line) => !line.startsWith("#"))
    .map((line) => line.split("\t"))
    .map(([name, path, , grid, solution]) => [name, { path, grid, solution }]),
);

/** Ten cells that must all differ, which takes the solver longer than a request to rule out. */
export const UNDECIDED = `/${readFileSync(`${root}/tests/data/undecided.txt`, "utf8").trim()}`;

/** What a variant's page tells its script. */
export const variantData = (html) => JSON.parse(html.match(/id="variant"[^>]*>(.*?)<\/script>/)[1]);
