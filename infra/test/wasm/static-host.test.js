// `npm run build -- static`, on a host that can only send files.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { audit } from "../../../tests/support/audit.js";
import { frameOf, startBlog } from "../../../tests/support/blog.js";
import { verdict } from "../../../tests/support/form.js";
import { request } from "../../../tests/support/http.js";
import { root } from "../../../tests/support/process.js";
import { AT_CHAIN, CAPTION, CONFLICT, HARD } from "../../../tests/support/puzzles.js";
import { startStaticHost, STATIC_FOLDER } from "../../../tests/support/static-host.js";
import {
  enter,
  openDialog,
  PHONE,
  shown,
  solve,
  visitors,
} from "../../../tests/support/visitor.js";
import { finish, ready, takeHint } from "../support/playing.js";

const host = visitors({}, startStaticHost);
const visit = (path, options) => host.visit(path, { ...PHONE, expected: /404/, ...options });
const brokenPictures = (page) =>
  page.$$eval("img", async (all) => {
    for (const it of all) it.loading = "eager";
    await Promise.allSettled(all.map((it) => it.decode()));
    return all.filter((it) => !it.naturalWidth).map((it) => it.src);
  });

test("the whole folder is at most 1.5 MB gzipped", (t) => {
  const total = readdirSync(STATIC_FOLDER, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => gzipSync(readFileSync(path.join(entry.parentPath, entry.name))).length)
    .reduce((sum, bytes) => sum + bytes);
  t.diagnostic(`${total} bytes`);
  assert.ok(total <= 1_500_000);
});

test("a link opens, survives a reload, gives a hint and can be finished", async () => {
  const page = await visit(`/${HARD.token}/${CAPTION}`);
  await ready(page);
  assert.match(await page.title(), /Sunday Special/);
  await enter(page, 1, 7);
  await page.reload();
  await ready(page);
  assert.equal(await shown(page), `47${HARD.grid.slice(2)}`);
  await takeHint(page);
  await finish(page, HARD);
});

test("the Share dialog has its link and its pictures", async () => {
  const page = await visit(AT_CHAIN);
  await ready(page);
  await openDialog(page, "share");
  assert.ok((await page.locator("#share input").first().inputValue()).startsWith(host.origin()));
  assert.deepEqual(await brokenPictures(page), []);
});

test("the form makes a link, and Back returns to what was typed", async () => {
  const page = await visit("/");
  await page.fill("textarea", HARD.grid);
  assert.deepEqual(await brokenPictures(page), []);
  await page.getByRole("button", { name: "Make the link" }).first().click();
  await page.waitForSelector("#ready");
  assert.equal(await page.inputValue("#link"), `${host.origin()}/${HARD.token}`);
  await page.goBack();
  await page.waitForSelector("#made");
  assert.match(await page.innerText("#verdict"), /Hard 3\.6/);
  assert.ok((await page.evaluate(() => scrollY)) > 200);
  assert.doesNotMatch(await page.innerText("main"), /chat/);
  assert.equal(await page.inputValue("textarea"), HARD.grid);
});

test("today's puzzle, the next one, a time to beat and a set's sheets need no server", async () => {
  const page = await visit("about:blank", { timezoneId: "Pacific/Kiritimati" });
  await page.clock.setFixedTime(new Date("2031-03-01T10:30:00Z"));
  await page.goto("/daily");
  await page.waitForSelector('time[datetime="2031-03-02"]');
  await page.click(".tiles a");
  await solve(page);
  await page.goto((await page.inputValue("#panel input")).split(" ").at(-1));
  await page.waitForSelector("#mark");
  await page.click(".another a:text('Harder')");
  await page.waitForSelector(".level:has-text('Medium')");
  await page.goto(`/${HARD.token}`);
  await page.click(".ways .make");
  await page.waitForFunction(
    () => document.querySelector("#make")?.getBoundingClientRect().top < 99,
  );
  await page.getByRole("link", { name: "Make a set" }).click();
  await page.click(".wish button");
  await page.getByRole("link", { name: "Print" }).click();
  await page.waitForSelector(".answer");
  assert.equal(await page.locator(".leaf").count(), 2);
});

test("a dozen 4x4s, today's killer and another like it need no server", async () => {
  const page = await visit("/new?count=6");
  await page.getByRole("link", { name: "Print 12 easy 4x4s" }).click();
  await page.waitForSelector(".answer");
  assert.equal(await page.locator(".leaf").count(), 3);
  await page.goto("/daily/killer");
  await page.getByRole("link", { name: "Easier" }).click();
  await page.waitForFunction(() => /Killer · Easy$/.test(document.title));
});

test("the walkthrough goes from step to step", async () => {
  const page = await visit(`/${HARD.token}/steps`);
  await page.click("#on");
  await page.waitForSelector("#step-2 svg");
  await page.reload();
  await page.waitForSelector("#step-2 svg");
});

test("a lesson leads to practice, which gives its hint", async () => {
  const page = await visit("/learn");
  for (const name of [/^X-Wing/, "Practise"]) await page.getByRole("link", { name }).click();
  await page.waitForSelector("#task");
  await ready(page);
  await page.click("[data-action=hint]");
  await page.click("[data-action=forward]");
  assert.equal(await page.innerText("#panel strong"), "X-Wing");
});

test("a link with a chat's punctuation is mended, and a wrong one is explained", async () => {
  const page = await visit(`/${HARD.token}).`);
  await ready(page);
  assert.equal(new URL(page.url()).pathname, `/${HARD.token}`);
  for (const [path, words] of [
    ["/SAAx", /link/],
    [`/${CONFLICT.token}`, /twice/],
    [`/${HARD.token}.txt`, /4\.{8}|40{8}/],
    ["/new?text=%3Cimg+src%3Dx+onerror%3Dalert(1)%3E", /grid|puzzle/],
  ]) {
    await page.goto(path);
    await page.waitForSelector("#waiting", { state: "detached" });
    await page.waitForFunction(() => document.body?.innerText);
    assert.match(await page.innerText("body"), words);
  }
});

test("an embed plays in a sandboxed frame", async (t) => {
  const blog = await startBlog();
  t.after(blog.stop);
  const link = `${host.origin()}/${HARD.token}`;
  const page = await visit(blog.post(frameOf(link, { width: 340, sandbox: "allow-scripts" })));
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await ready(page.frames()[1]);
  await takeHint(page.frames()[1]);
});

test("a crawler gets the general card", async () => {
  const { text } = await request(host.origin(), `/${HARD.token}`);
  const [, image] = text.match(/"og:image" content="(?:https?:\/\/[^/]+)?([^"]+)"/);
  const { status, body } = await request(host.origin(), image);
  assert.deepEqual([status, body.readUInt32BE(16), body.readUInt32BE(20)], [200, 1200, 630]);
});

test("without JavaScript it says so, in every language", async () => {
  const page = await visit(`/${HARD.token}`, { javaScriptEnabled: false });
  assert.equal(await page.locator("p:visible").count(), 8);
  assert.match(await page.locator("p:visible").first().textContent(), /JavaScript/);
});

test("if the module does not arrive it says so, in the visitor's language", async () => {
  const page = await visit("about:blank", { locale: "ja-JP", expected: /404|ERR_FAILED|fetch/ });
  await page.route(/\.wasm$/, (route) => route.abort());
  await page.goto(`/${HARD.token}`);
  assert.equal(await page.getAttribute("#failed p:visible", "lang"), "ja");
  await audit(page);
});

test("the form reads pictures", async () => {
  const page = await visit("/");
  await page.waitForSelector("#camera");
  await page.waitForLoadState();
  await page.setInputFiles("#file", `${root}/docs/images/card.png`);
  await verdict(page, "Master 7.2");
});
