// What holds for every kind of page: accessibility, fit, weight and steadiness.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { audit } from "../support/audit.js";
import { CHAINS, CONFLICT, HARD, MULTIPLE } from "../support/puzzles.js";
import { PHONE, enter, key, visitors } from "../support/visitor.js";

const { visit } = visitors();
const HEADER = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const LANGUAGES = ["en", "ja", "ko", "zh-Hans", "es", "fr", "de", "pt-BR"];
const THEMES = ["auto", "light", "dark", "contrast", "paper", "blossom"];

/** A puzzle's path in the language and theme with these numbers. */
const inLook = ({ token }, language, theme) =>
  `/S${HEADER[language]}${HEADER[theme * 8 + (language % 4)]}${token.slice(3)}`;

test("axe finds nothing on any kind of page, and none overflows a phone", async () => {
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
    await audit(page);
  }
});

for (const [language, name] of LANGUAGES.entries()) {
  const theme = language % THEMES.length;
  test(`axe finds nothing in a game in ${name}, theme ${THEMES[theme]}`, async () => {
    const device = language === 7 ? {} : PHONE;
    const path = `${inLook(CHAINS, language, theme)}/at/${CHAINS.stuck}`;
    const page = await visit(path, { ...device, colorScheme: language ? "dark" : "light" });
    assert.equal(await page.getAttribute("html", "lang"), name);
    await key(page, "fill").click();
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
    await key(page, "check").click();
    await page.waitForSelector(".wrong");
    await audit(page);
  });
}

test("page, styles and scripts stay under 30 KB gzipped in every language", async (t) => {
  const page = await visit("/");
  const bodies = [];
  page.on("response", (response) => {
    if (["document", "stylesheet", "script"].includes(response.request().resourceType())) {
      bodies.push(response.url());
    }
  });
  for (const [language, name] of LANGUAGES.entries()) {
    await page.goto(inLook(CHAINS, language, 0));
    let total = 0;
    for (const url of new Set(bodies.splice(0))) {
      total += gzipSync(await (await fetch(url)).text()).length;
    }
    t.diagnostic(`${name}: ${total} bytes`);
    assert.ok(total > 10_000 && total < 30_000, `${name}: ${total}`);
  }
});

test("a position's embed fits its frame", async () => {
  const page = await visit(`/${HARD.token}/at/e9zz/embed`, {
    viewport: { width: 400, height: 680 },
  });
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 680);
});

test("nothing moves when the script and the fonts arrive", async () => {
  for (const device of [PHONE, {}]) {
    const page = await visit("/robots.txt", device);
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route(/\.(js|woff2)$/, (route) => held.then(() => route.continue()));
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
