// Chromium, behind a real cache that is set up from the stack's own template, with the origin killed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { before, test } from "node:test";
import { frameOf, startBlog } from "../../../tests/support/blog.js";
import { request } from "../../../tests/support/http.js";
import { AT_CHAIN, AT_PAIR, CHAINS, HARD } from "../../../tests/support/puzzles.js";
import { startServer } from "../../../tests/support/server.js";
import { enter, openDialog, PHONE, press, visitors } from "../../../tests/support/visitor.js";
import { startCdn } from "../support/cdn.js";
import { finish, ready, takeHint } from "../support/playing.js";

const server = await startServer();
const cache = await startCdn(server.origin);
const { visit } = visitors({}, () => cache);
const CACHED = [`/${CHAINS.token}`, `/${CHAINS.token}.png`];
const bodies = () => Promise.all(CACHED.map(async (it) => (await request(cache.origin, it)).body));

let earlier, hintFromServer;
before(async () => (earlier = await bodies()));

test("while the origin answers, nothing of the fallback is loaded", async () => {
  const page = await visit(AT_PAIR, PHONE);
  hintFromServer = await takeHint(page);
  const loaded = await page.evaluate(() => performance.getEntries().map(({ name }) => name));
  assert.doesNotMatch(loaded.join(), /\/static\//);

  // The cache keeps a browser's compressed answers apart.
  await page.goto(CACHED[0]);
  await openDialog(page, "share");
  await page.locator("#share .pictures").scrollIntoViewIfNeeded();
  await page.$$eval("#share img", (all) => Promise.all(all.map((it) => it.decode())));
});

test("a page that was open keeps its hints and its check, and so does an embed", async (t) => {
  const [page, form] = [await visit(AT_CHAIN, PHONE), await visit("/", PHONE)];
  const blog = await startBlog();
  t.after(blog.stop);
  const post = await visit(
    blog.post(frameOf(cache.origin + AT_CHAIN, { sandbox: "allow-scripts" })),
  );
  await post.locator("iframe").scrollIntoViewIfNeeded();
  await ready(post.frames()[1]);

  await server.stop();
  await takeHint(page);
  await takeHint(post.frames()[1]);
  await page.goto(CACHED[0]);
  await enter(page, 0, 2);
  await press(page, "check");
  await page.waitForSelector(".wrong");

  await form.fill("textarea", HARD.grid);
  await form.getByRole("button", { name: "Make the link" }).first().click();
  await ready(form);
  assert.equal(new URL(form.url()).pathname, `/${HARD.token}`);
});

test("cached pages and cards go on as before", async () => {
  assert.deepEqual(await bodies(), earlier);
});

test("a cached page's Share dialog has no broken picture, and saves no page as one", async () => {
  const page = await visit(AT_CHAIN, PHONE);
  await openDialog(page, "share");
  await page.waitForSelector("#share img[src^=data]");
  assert.equal(await page.locator("#share img").count(), 1);

  // Here the card and the code are cached, and the board is not.
  await page.goto(CACHED[0]);
  await openDialog(page, "share");
  const saving = page.waitForEvent("download");
  await page.getByRole("link", { name: "Grid (PNG)" }).click();
  const file = await saving;
  assert.match(file.suggestedFilename(), /\.svg$/);
  assert.match(readFileSync(await file.path(), "utf8"), /^<svg/);
});

test("a link that was never cached opens, gives the server's hint, and is finished", async () => {
  const { status, text } = await request(cache.origin, `/${HARD.token}`);
  assert.deepEqual([status, text.includes("<html data-fallback")], [200, true]);
  const page = await visit(`/${HARD.token}`, PHONE);
  await ready(page);
  await takeHint(page);
  await finish(page, HARD);

  await page.goto(`${AT_PAIR}.`);
  await ready(page);
  assert.deepEqual(await takeHint(page), hintFromServer);
});
