// What holds for every kind of page: accessibility, fit, weight and steadiness.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, auditAll } from "../support/audit.js";
import { firstView, heaviestLink } from "../support/first-view.js";
import { CHAINS, CONFLICT, HARD, MULTIPLE } from "../support/puzzles.js";
import { PHONE, enter, isInView, key, press, visitors } from "../support/visitor.js";

const { visit, origin } = visitors();
const HEADER = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const LANGUAGES = ["en", "ja", "ko", "zh-Hans", "es", "fr", "de", "pt-BR"];
const THEMES = ["auto", "light", "dark", "contrast", "paper", "blossom"];

/** A puzzle's path in the language and theme with these numbers. */
const inLook = ({ token }, language, theme) =>
  `/S${HEADER[language]}${HEADER[theme * 8 + (language % 4)]}${token.slice(3)}`;

test("axe finds nothing on any kind of page, in any menu or dialog, and none overflows a phone", async () => {
  const kinds = [
    ...["", "/edit", "/embed", "/print", "/solution", "/steps/3", "/at/e9zz"].map((view) => [
      HARD,
      view,
    ]),
    [CONFLICT, ""],
    [CONFLICT, "/edit"],
    [MULTIPLE, ""],
    [{ token: HARD.token.slice(0, 12) }, ""],
  ];
  const paths = kinds.map(([puzzle, view], turn) => inLook(puzzle, turn % 8, turn % 6) + view);
  const page = await visit("/", { ...PHONE, expected: /status of (404|422)/ });
  for (const path of [
    "/",
    "/new?text=123",
    `/new?text=${HARD.grid}%0A${MULTIPLE.grid}`,
    ...paths,
  ]) {
    await page.goto(path);
    await auditAll(page);
  }
});

for (const [language, name] of LANGUAGES.entries()) {
  const theme = language % THEMES.length;
  test(`axe finds nothing in a game in ${name}, theme ${THEMES[theme]}`, async () => {
    const device = language === 7 ? {} : PHONE;
    const path = `${inLook(CHAINS, language, theme)}/at/${CHAINS.stuck}`;
    const page = await visit(path, { ...device, colorScheme: language ? "dark" : "light" });
    assert.equal(await page.getAttribute("html", "lang"), name);
    await auditAll(page);
    await press(page, "fill");
    await key(page, "notes").click();
    await key(page, "hint").click();
    await page.waitForSelector(".hinted");
    await audit(page);
    for (let stage = 0; stage < 2; stage++) await key(page, "forward").click();
    await audit(page);
    await key(page, "notes").click();
    const empty = await page.$$eval(".board td", (cells) =>
      cells.findIndex((td) => td.children.length),
    );
    await enter(page, empty, CHAINS.solution[empty % 9 ? empty - 1 : empty + 1]);
    await press(page, "check");
    await page.waitForSelector(".wrong");
    await audit(page);
  });
}

test("a first view takes 5 requests and 45 KB gzipped, in every language and font", async (t) => {
  const noted = await heaviestLink(origin());
  for (const path of [...LANGUAGES.map((_, language) => inLook(CHAINS, language, 0)), noted]) {
    const page = await visit("/robots.txt", PHONE);
    const { urls, bytes: total } = await firstView(page, path, path === noted ? 1 : 0);
    t.diagnostic(`${await page.getAttribute("html", "lang")}: ${total} bytes`);
    assert.ok(urls.length <= 5 && total > 10_000 && total <= 45_000, `${total}: ${urls}`);
  }
});

for (const [width, height, least] of [
  [320, 560, 300],
  [360, 560, 340],
  [390, 844, 370],
  [820, 1180, 750],
  [1366, 660, 580],
  [568, 320, 260],
]) {
  test(`at ${width}x${height} the board is large, and in view with every control`, async () => {
    const page = await visit(inLook(HARD, 6, 0), { viewport: { width, height } });
    for (const part of [
      ".board",
      ".keypad",
      ".offer",
      ".languages",
      "[href='#settings']",
      "[href='#share']",
    ]) {
      assert.ok(await isInView(page, part), part);
    }
    assert.ok((await page.locator(".board").boundingBox()).width >= least);
    await page.click(".more summary");
    assert.ok(await isInView(page, ".more > div"));
  });
}

test("nothing moves when the script arrives", async () => {
  for (const device of [PHONE, {}]) {
    const page = await visit("/robots.txt", device);
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route(/play\.js$/, (route) => held.then(() => route.continue()));
    await page.goto(`/${HARD.token}`, { waitUntil: "commit" });
    await page.waitForFunction(
      () => document.querySelector("footer") && document.styleSheets.length,
    );
    const places = () =>
      page.$$eval("h1, td, .keypad button, .about", (all) =>
        all.map((element) => JSON.stringify(element.getBoundingClientRect())),
      );
    const before = await places();
    release();
    await page.waitForSelector("[role=grid]");
    await page.evaluate(() => document.fonts.ready);
    assert.deepEqual(await places(), before);
  }
});
