// The puzzles and paths that the stress checks ask for.

import { readFileSync } from "node:fs";
import path from "node:path";
import { root } from "../support/process.js";
import { PAST_THE_LIMIT } from "../support/puzzles.js";

const rows = (file) =>
  readFileSync(path.resolve(root, file), "utf8")
    .split("\n")
    .filter((line) => /^[\d.]{81}\b/.test(line.replaceAll(".", "0")))
    .map((line) => [line.slice(0, 81).replaceAll(".", "0"), Number(line.slice(81))]);

const rated = (test) =>
  rows("tests/data/ratings.tsv").flatMap(([grid, rating]) => (test(rating) ? [grid] : []));
const grids = (file) => rows(file).map(([grid]) => grid);

export const easy = rated((rating) => rating <= 4.4);
export const anyVerdict = grids("tests/data/verdicts.tsv");

/** The costliest grids for the rater and for the solver, and those of the file `more`. */
export const hardest = (more) => [
  ...rated((rating) => rating >= 9),
  "800000000003600000070090200050007000000045700000100030001000068008500010090000400",
  PAST_THE_LIMIT.grid,
  ...grids("crates/grid/tests/solver/costly.tsv").slice(0, 20),
  ...(more ? grids(path.resolve(more)) : []),
];

/** What may follow the token of `grid` in a path. */
export function views(grid) {
  const open = grid.replace(/[1-9]/g, "");
  const start = open.replace(/0{1,26}/g, (run) => String.fromCharCode(96 + run.length));
  const below =
    "board.png card-00000000.png edit embed print oembed.json qr.svg solution steps details.json";
  return [
    ...["", ".png", ".svg", ".txt", ".json", "/steps/2"],
    ...below.split(" ").map((view) => `/${view}`),
    ...["", ".png", "/check.json", "/hint.json"].map((view) => `/at/${start}${view}`),
  ];
}
