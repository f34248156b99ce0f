// Captions, on a site with an owner's face.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "../support/audit.js";
import { CAPTION, HARD } from "../support/puzzles.js";
import { PHONE, enter, key, shown, visitors } from "../support/visitor.js";

const { visit, origin } = visitors({
  SUDOLINK_SITE_NAME: "The Evening Gazette of North Riverside",
  SUDOLINK_LOGO: "tests/data/logo.svg",
  SUDOLINK_ACCENT: "#ffd400",
  SUDOLINK_TAGLINE: "A puzzle with your coffee",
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
    await page.waitForURL(origin() + LINK);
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

test("a grid has one saved game, and its hints and stuck link keep the caption", async () => {
  const page = await visit(`/${HARD.token}`);
  await enter(page, 1, 1);
  await page.goto(LINK);
  assert.equal((await shown(page)).slice(0, 2), "41");
  await key(page, "hint").click();
  await page.waitForSelector(".hinted");
  await key(page, "stuck").click();
  assert.equal(await page.inputValue("#panel input"), `${origin()}${LINK}/at/1zze`);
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

test("the sheet with the longest caption is one page", async () => {
  const link = await made({ title: "鬱".repeat(60), author: "鬱".repeat(40) });
  const page = await visit(`${link}/print`);
  for (const format of ["A4", "Letter"]) {
    assert.match((await page.pdf({ format })).toString("latin1"), /\/Count 1\b/);
  }
});
