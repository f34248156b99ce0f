// Draws the parts of the home page that need the visitor's date or their saved games.

import { ask } from "../request.js";
import { isUnfinished, progressOf, savedGames } from "../game/library.js";
import { find, findAll, interpolate } from "../page.js";
import { withLocalDate, localDate, formatDate } from "../visitor/date.js";
import { drawProgress, keepDrawn, newTile } from "./tiles.js";

/** @typedef {import("../game/library.js").Progress} Progress */

/** This many fill one row on a desktop, and do not push the form far down on a phone. */
const FIRST_GAMES = 3;
const storage = () => localStorage;

export function drawOffers() {
  const [drawToday, drawUnfinished] = [todayView(), unfinishedView()];
  keepDrawn(() => {
    const games = savedGames(storage);
    drawToday(games);
    drawUnfinished(games.filter(isUnfinished));
  });
}

/** @returns {(games: Progress[]) => void} */
function todayView() {
  /** @type {HTMLTimeElement} */
  const time = find(".today time");
  /** @type {HTMLAnchorElement[]} */
  const links = findAll(".today a");
  const paths = links.map((link) => link.pathname);

  function drawDate() {
    if (time.dateTime === localDate()) return;
    links.forEach((link, index) => (link.href = withLocalDate(paths[index])));
    time.dateTime = localDate();
    formatDate(time, { weekday: "short", day: "numeric", month: "short" });
  }

  // The page may have been open since before midnight.
  for (const type of ["pointerover", "focusin"]) find(".today").addEventListener(type, drawDate);
  return async (games) => {
    drawDate();
    // Only the site knows today's clues. Request them only if a saved game's title has today's
    // date.
    const mayHavePlayed = games.some(({ title }) => title.includes(time.dateTime));
    const facts = mayHavePlayed && (await ask(`${links[0].pathname}.json`));
    drawProgress(
      find("#progress-today"),
      facts ? progressOf(storage, JSON.parse(facts).grid) : undefined,
    );
  };
}

/** @returns {(games: Progress[]) => void} */
function unfinishedView() {
  const [section, more] = [find("#unfinished"), find("#unfinished button")];
  let [limit, shown] = [FIRST_GAMES, ""];

  /** @param {Progress[]} games */
  function draw(games) {
    // Drawing the same again would lose the focus.
    if (shown === (shown = JSON.stringify([games, limit]))) return;
    const tiles = games.slice(0, limit).map((it) => newTile(it, section.dataset.title ?? ""));
    find(".tiles").replaceChildren(...tiles);
    section.hidden = !games.length;
    more.hidden = games.length <= limit;
    more.textContent = interpolate(section.dataset.more, { n: games.length - limit });
  }

  more.addEventListener("click", () => {
    limit = Infinity;
    draw(savedGames(storage).filter(isUnfinished));
    findAll(".tiles a")[FIRST_GAMES].focus();
  });
  return draw;
}
