// What the home page knows only in the browser: the visitor's date and their unfinished games.

import { unfinishedGames } from "../game/library.js";
import { find, findAll, worded } from "../page.js";
import { dated, localDate, wordDate } from "../visitor/date.js";
import { keepDrawn, newTile } from "./tiles.js";

/** One row on a desktop, and few enough on a phone that the form is not far. */
const FIRST_GAMES = 3;

export function drawOffers() {
  const [section, more] = [find("#unfinished"), find("#unfinished button")];
  /** @type {HTMLTimeElement} */
  const time = find(".today time");
  /** @type {HTMLAnchorElement[]} */
  const links = findAll(".today a");
  const paths = links.map((link) => link.pathname);
  let [most, shown] = [FIRST_GAMES, ""];

  function draw() {
    links.forEach((link, index) => (link.href = dated(paths[index])));
    time.dateTime = localDate();
    wordDate(time, { weekday: "short", day: "numeric", month: "short" });

    const games = unfinishedGames(() => localStorage);
    // Drawing the same again would lose the focus.
    if (shown === (shown = JSON.stringify([games, most]))) return;
    const tiles = games.slice(0, most).map((it) => newTile(it, section.dataset.title ?? ""));
    find(".tiles").replaceChildren(...tiles);
    section.hidden = !games.length;
    more.hidden = games.length <= most;
    more.textContent = worded(section.dataset.more, { n: games.length - most });
  }

  keepDrawn(draw);
  more.addEventListener("click", () => {
    most = Infinity;
    draw();
    findAll(".tiles a")[FIRST_GAMES].focus();
  });
}
