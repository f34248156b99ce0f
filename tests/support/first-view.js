// What a new visitor downloads. The page's budget and the cost page both go by it.

import { gzipSync } from "node:zlib";
import { ALL_NOTES, HARD } from "./puzzles.js";
import { enter } from "./visitor.js";

/** With a long Japanese caption, the largest font, and notes in every cell. */
export async function heaviestLink(origin) {
  const caption = {
    title: "雨の日曜日に、一日かけてやっと解けた、とても難しい問題です",
    author: "山田太郎",
  };
  const query = new URLSearchParams({ text: HARD.grid, lang: "ja", font: "hand", ...caption });
  return `${(await fetch(`${origin}/new?${query}`)).url}/at/${ALL_NOTES}`;
}

export const download = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());

/** Opens a link and writes in an empty cell. Gives the `urls` asked for, and their gzipped `bytes`. */
export async function firstView(page, link, emptyCell) {
  const urls = new Set();
  page.on("request", (request) => urls.add(request.url()));
  await page.goto(link);
  await enter(page, emptyCell, 7);
  // A browser with no window may not ask for the icon.
  urls.add(await page.$eval("link[type='image/svg+xml']", (icon) => icon.href));
  let bytes = 0;
  for (const url of urls) bytes += gzipSync(await download(url)).length;
  return { urls: [...urls], bytes };
}
