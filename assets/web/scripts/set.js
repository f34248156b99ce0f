// A set's page, and a day's: each puzzle shows the visitor's progress.

import { progressOf } from "./game/library.js";
import { find, findAll, worded } from "./page.js";
import "./share.js";
import { drawTile, keepDrawn } from "./views/tiles.js";
import { localDate, wordDate } from "./visitor/date.js";
import { rememberSet } from "./visitor/set.js";

const tiles = findAll("[data-clues]");
const grids = tiles.map((tile) => tile.dataset.clues ?? "");
const tally = find("#tally");
/** @type {HTMLTimeElement | null} */
const day = document.querySelector("time");

keepDrawn(() => {
  const games = grids.map((grid) => progressOf(() => localStorage, grid));
  tiles.forEach((tile, index) => drawTile(tile, games[index]));
  const n = games.filter((game) => game?.isFinished).length;
  tally.textContent = n ? worded(tally.dataset.words, { n, all: tiles.length }) : "";
  for (const link of findAll("#today")) link.hidden = day?.dateTime === localDate();
  if (!day) rememberSet(grids);
});

if (day) wordDate(day, { weekday: "long", day: "numeric", month: "long", year: "numeric" });
