// Small grids and variants that the site makes: for a class, from the form, and each day.

import assert from "node:assert/strict";
import { test } from "node:test";
import { auditAll } from "../support/audit.js";
import { SHORT_PHONE, button, isInView, visitors } from "../support/visitor.js";

const { visit } = visitors();
const link = (page, name) => page.getByRole("link", { name }).first();
const offered = (page, name) =>
  page.$$eval(`[name=${name}] option:enabled`, (options) => options.map((it) => it.value));

test("a teacher prints a dozen 4x4s in three taps, with no scrolling", async () => {
  const page = await visit("/", { ...SHORT_PHONE, locale: "en-US" });
  assert.ok(await isInView(page, "[href*='count=']"));
  await link(page, "Make a set").tap();
  await page.waitForSelector(".dozen a[href*=letter]");
  assert.ok(await isInView(page, ".dozen a"));
  await link(page, "Print 12 easy 4x4s").tap();
  await page.waitForSelector(".sheets.letter");
  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await button(page, "Print").tap();
  assert.equal(await page.title(), "printed");
  const puzzles = await page.$$eval("figure:not(.answer) .board", (boards) =>
    boards.map((it) => [...it.querySelectorAll("td")].map((td) => td.textContent).join()),
  );
  assert.equal(new Set(puzzles).size, 12);
  assert.equal(await page.locator("figure.answer").count(), 12);
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  assert.equal(pdf.match(/\/Type \/Page\b/g).length, 3);
});

test("the form offers only what is made, and returns to what was chosen", async () => {
  const page = await visit("/new?count=6", SHORT_PHONE);
  await page.selectOption("[name=level]", "hard");
  await page.selectOption("[name=size]", "4");
  assert.deepEqual(await offered(page, "level"), ["easy"]);
  assert.equal(await page.inputValue("[name=level]"), "easy");
  assert.equal(await page.innerText("#limits"), "“4x4” comes only in these levels: Easy.");
  await page.selectOption("[name=variant]", "killer");
  assert.deepEqual(await offered(page, "size"), ["6", "9"]);
  assert.equal(await page.innerText("#limits"), "“Killer” comes only in these sizes: 6x6, 9x9.");
  await auditAll(page);
  await page.click(".wish button");
  await page.waitForSelector(".set");
  assert.match(await page.title(), /6 puzzles · Killer 6x6 · Hard/);
  await auditAll(page);
});

test("the home page leads to today's killer, and that to an easier one", async () => {
  const page = await visit("/", SHORT_PHONE);
  assert.ok(await isInView(page, "[data-series=killer]"));
  await page.click("[data-series=killer]");
  await page.waitForSelector("[role=grid]");
  assert.match(await page.title(), /Killer.*Daily \d{4}/);
  await page.goto("/daily/2026-12-25/killer");
  await link(page, "Easier").click();
  await page.waitForFunction(() => /Killer · Easy$/.test(document.title));
});
