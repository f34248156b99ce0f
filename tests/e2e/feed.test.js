// The daily feed, read by a parser that is not ours.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import Parser from "rss-parser";
import { startServer } from "../support/server.js";

const NAME = `Tom & Jo's <Club>`;
const server = await startServer([], { SUDOLINK_SITE_NAME: NAME });
after(server.stop);

async function read(path) {
  const response = await fetch(server.origin + path);
  assert.equal(response.headers.get("content-type"), "application/atom+xml; charset=utf-8");
  return new Parser().parseString(await response.text());
}

test("the feed has each level of the last 14 days, the latest first", async () => {
  const asked = Date.now();
  const { title, feedUrl, items } = await read("/daily.atom");
  assert.deepEqual([title, feedUrl], [`${NAME} · Daily puzzles`, `${server.origin}/daily.atom`]);
  assert.equal(new Set(items.map(({ id }) => id)).size, 84);
  const days = [...new Set(items.map(({ isoDate }) => Date.parse(isoDate) / 86_400_000))];
  assert.ok([asked, Date.now()].some((now) => Math.floor(now / 86_400_000) === days[0]));
  assert.deepEqual(
    days,
    Array.from({ length: 14 }, (_, back) => days[0] - back),
  );
});

test("an entry of one level and language leads to its puzzle and shows its card", async () => {
  const { items } = await read("/daily/hard/ja.atom");
  assert.equal(items.length, 14);
  const { title, link, content, isoDate } = items.at(-1);
  assert.equal(title, `日替わり ${isoDate.slice(0, 10)} · 上級`);
  const page = await (await fetch(link)).text();
  assert.match(page, new RegExp(`<html lang="ja".*<title>[^<]*上級[^<]*${isoDate.slice(0, 10)}`));
  const card = await fetch(content.match(/<img src="([^"]*)"/)[1], { redirect: "manual" });
  assert.deepEqual([card.status, card.headers.get("content-type")], [200, "image/png"]);
});
