// Captions, on a site with an owner's face.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "../support/audit.js";
import { CAPTION, HARD } from "../support/puzzles.js";
import { PHONE, enter, key, press, shown, visitors } from "../support/visitor.js";

const { visit, origin } = visitors({
  SUDOLINK_SITE_NAME: "The Evening Gazette of North Riverside",
  SUDOLINK_LOGO: "tests/data/logo.svg",
  SUDOLINK_ACCENT: "#ffd400",
  SUDOLINK_TAGLINE: "A puzzle with your coffee, ".repeat(4),
  SUDOLINK_APP_STORE_URL: "https://apple.example/",
  SUDOLINK_PLAY_STORE_URL: "https://play.example/",
  SUDOLINK_FOOTER_TEXT: "About us",
  SUDOLINK_FOOTER_URL: "https://club.example/",
});
const LINK = `/${HARD.token}/${CAPTION}`;
const send = (page) => page.click("form .primary");

async function made(query) {
  const url = `${origin()}/new?${new URLSearchParams({ text: HARD.grid, ...query })}`;
  return (await fetch(url, { redirect: "manual" })).headers.get("location");
}

for (const javaScriptEnabled of [true, false]) {
  test(`the form takes a caption, ${javaScriptEnabled ? "with" : "without"} script`, async () => {
    const page = await visit("/", { javaScriptEnabled });
    await page.fill("#text", HARD.grid);
    await page.click(".credits summary");
    await page.fill("#title", "Sunday Special");
    await page.fill("#author", "Ann");
    await send(page);
    await page.waitForURL(({ pathname }) => pathname === LINK);
    assert.match(await page.textContent("h1"), /“Sunday Special” by Ann .*Hard/);
  });
}

test("a pasted source fills the fields, which follow it until they are changed", async () => {
  const page = await visit("/");
  const preview = (path) =>
    page.waitForFunction((url) => document.querySelector("#made")?.value === url, origin() + path);
  await page.fill("#text", origin() + LINK);
  await preview(LINK);
  assert.equal(await page.inputValue("#title"), "Sunday Special");
  await page.fill("#title", "");
  await preview(await made({ author: "Ann" }));
  await page.fill("#title", "Mine");
  await page.fill("#text", HARD.grid);
  await preview(await made({ title: "Mine" }));
});

test("going back keeps a typed title, and a removed author stays removed", async () => {
  const page = await visit("/");
  await page.fill("#text", origin() + LINK);
  await page.waitForSelector("#made");
  await page.fill("#title", "Mine");
  await page.fill("#author", "");
  const url = origin() + (await made({ title: "Mine" }));
  await send(page);
  await page.waitForURL(url);
  await page.goBack();
  await page.waitForFunction((url) => document.querySelector("#made")?.value === url, url);
  assert.ok(await page.isVisible("#title"));
});

test("a puzzle pasted over an edited one brings its own credits", async () => {
  const page = await visit(`${LINK}/edit`);
  const other = origin() + (await made({ title: "Another" }));
  await page.fill("#text", other);
  await page.waitForFunction((url) => document.querySelector("#made")?.value === url, other);
  assert.deepEqual(
    [await page.inputValue("#title"), await page.inputValue("#author")],
    ["Another", ""],
  );
  await page.fill("#title", "x".repeat(61));
  assert.equal(await page.getAttribute("#title", "aria-invalid"), "true");
});

test("a grid has one saved game, and its hints and stuck link keep the caption", async () => {
  const page = await visit(`/${HARD.token}`);
  await enter(page, 1, 7);
  await page.goto(LINK);
  assert.equal((await shown(page)).slice(0, 2), "47");
  await key(page, "hint").click();
  await page.waitForSelector(".hinted");
  await press(page, "stuck");
  assert.equal(await page.inputValue("#panel input"), `${origin()}${LINK}/at/7zze`);
});

test("the longest captions fit a phone and the embed, and axe finds nothing", async () => {
  const page = await visit("/", PHONE);
  await audit(page);
  for (const [letter, theme] of [
    ["W", "light"],
    ["鬱", "dark"],
    ["ش", "contrast"],
  ]) {
    const link = await made({ title: letter.repeat(60), author: letter.repeat(40), theme });
    for (const view of ["", "/print", "/edit", "/embed"]) {
      await page.goto(link + view);
      await audit(page);
    }
  }
  await page.setViewportSize({ width: 400, height: 680 });
  assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
});

test("on a short phone, a caption leaves the whole board above the keypad", async () => {
  const page = await visit("/", { ...PHONE, viewport: { width: 360, height: 560 } });
  for (const caption of [
    { title: "Sunday Special", author: "Ann" },
    { title: "今日のナンプレ・上級編", author: "山田太郎", lang: "ja" },
    { title: "The one that took me the whole of a rainy Tuesday", author: "Bartholomew Norwich" },
  ]) {
    await page.goto(await made(caption));
    const board = await page.locator(".frame").boundingBox();
    const keypad = await page.locator(".keypad").boundingBox();
    assert.ok(board.y + board.height <= keypad.y + 1, caption.title);
  }
});

test("the sheet is one page with a caption of any length", async () => {
  const page = await visit("/");
  for (const length of [3, 14, 25, 60]) {
    const link = await made({ title: "鬱".repeat(length), author: "鬱".repeat(length * 0.67) });
    await page.goto(`${link}/print`);
    for (const format of ["A4", "Letter"]) {
      const pdf = (await page.pdf({ format })).toString("latin1");
      assert.equal(/\/Count (\d+)/.exec(pdf)[1], "1", `${length} letters on ${format}`);
    }
  }
});
