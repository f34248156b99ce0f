// A set's page, and a day's: each puzzle shows the visitor's progress.

import { routeOf } from "./address.js";
import { progressOf } from "./game/library.js";
import { find, findAll, interpolate } from "./page.js";
import "./share.js";
import { drawTile, keepDrawn } from "./views/tiles.js";
import { localDate, formatDate } from "./visitor/date.js";
import { usePaper } from "./visitor/paper.js";
import { rememberSet } from "./visitor/set.js";

/** @type {HTMLAnchorElement[]} */
const tiles = findAll("[data-clues]");
const grids = tiles.map((tile) => tile.dataset.clues ?? "");
const tally = find("#tally");
/** @type {HTMLTimeElement | null} */
const day = document.querySelector("time");

keepDrawn(() => {
  const games = grids.map((grid) => progressOf(() => localStorage, grid));
  tiles.forEach((tile, index) => drawTile(tile, games[index]));
  const n = games.filter((game) => game?.isFinished).length;
  tally.textContent = n ? interpolate(tally.dataset.words, { n, all: tiles.length }) : "";
  for (const link of findAll("#today")) link.hidden = day?.dateTime === localDate();
  for (const link of findAll("#after")) link.hidden = (day?.dateTime ?? "") >= localDate();
});

function remember() {
  const { back = "", next = "" } = find("main").dataset;
  const linksByGrid = grids.map((grid, index) => {
    const onward = tiles.slice(index + 1, index + 2).map((it) => [next, routeOf(it.pathname)]);
    return [grid, [[back, routeOf()], ...onward]];
  });
  rememberSet(Object.fromEntries(linksByGrid));
}

if (day) formatDate(day, { weekday: "long", day: "numeric", month: "long", year: "numeric" });
else {
  remember();
  // Another tab may have shown another set since.
  find(".tiles").addEventListener("click", remember);
}

usePaper();
