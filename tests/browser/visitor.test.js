// The visitor's language, theme and font.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CHAINS, HARD, PUBLISHED } from "../support/puzzles.js";
import {
  SHORT_PHONE,
  blockStorage,
  button,
  enter,
  isInView,
  key,
  openDialog,
  shown,
  visitors,
} from "../support/visitor.js";

const { visit, origin } = visitors();
const JAPANESE = `/SBA${HARD.token.slice(3)}`;
const look = (page) =>
  page.$eval("html", ({ lang, dataset }) => `${lang} ${dataset.theme} ${dataset.font}`);
const arrive = (page, language) =>
  page.waitForSelector(`html[lang=${language}]:not([hidden]) .languages`);

async function choose(page, name, language) {
  await page.click(".languages summary");
  await page.locator(".languages").getByText(name, { exact: true }).last().click();
  await arrive(page, language);
  await page.waitForLoadState();
}

for (const javaScriptEnabled of [true, false]) {
  test(`every page has a switch in sight that keeps its subject, ${javaScriptEnabled ? "with" : "without"} script`, async () => {
    const views = ["", "/at/e9zz", "/steps/2", "/solution", "/print", "/embed", "/edit"];
    for (const [path, words] of [
      ...views.map((view) => [JAPANESE + view, view === "/edit" ? /bearbeiten/ : /Schwer 3\.6/]),
      ["/ja", /Link/],
      ["/ja/nope", /Seite/],
      [JAPANESE.slice(0, 12), /abgeschnitten/],
      ["/new?text=123&lang=ja", /Link/],
    ]) {
      const page = await visit(path, {
        ...SHORT_PHONE,
        javaScriptEnabled,
        expected: /status of (404|422)/,
      });
      assert.equal(await page.getAttribute("html", "lang"), "ja", path);
      assert.ok(await isInView(page, ".languages summary"), path);
      await choose(page, "Deutsch", "de");
      assert.match(await page.title(), words, path);
      if (path.startsWith(JAPANESE)) assert.ok(page.url().endsWith(path.slice(4)), path);
      await page.close();
    }
  });
}

test("the browser's language is offered in that language, until the visitor has chosen", async () => {
  const page = await visit(`/${PUBLISHED.token}`, { ...SHORT_PHONE, locale: "pt-PT" });
  assert.equal(await page.textContent(".offer"), "Em português");
  await choose(page, "日本語", "ja");
  await page.reload();
  assert.equal(await page.locator(".offer").count(), 0);
  for (const locale of ["ja-JP", "ru"]) {
    assert.equal(await (await visit(JAPANESE, { locale })).locator(".offer").count(), 0, locale);
  }
});

test("the front page opens in the browser's language, and English can still be had", async () => {
  const page = await visit("/robots.txt", { locale: "ja-JP", prepare: blockStorage });
  await page.goto("/", { waitUntil: "commit" });
  await arrive(page, "ja");
  await choose(page, "English", "en");
  assert.equal(page.url(), `${origin()}/en`);
});

test("choices hold for later links, from the first paint and with no cookie, until forgotten", async () => {
  const prepare = () =>
    new MutationObserver(() => {
      if (document.body) window.first ??= { ...document.documentElement.dataset };
    }).observe(document, { childList: true, subtree: true });
  const page = await visit(JAPANESE, { prepare });
  await page.click(".offer");
  await arrive(page, "en");
  await openDialog(page, "settings");
  for (const name of ["Dark", "Serif"]) await page.getByRole("link", { name }).click();
  assert.equal(await look(page), "en dark serif");

  const korean = `/SCj${CHAINS.token.slice(3)}`;
  await page.goto(`${korean}/steps#step-3`, { waitUntil: "commit" });
  await page.waitForSelector("[lang=en] #step-3.current");
  assert.deepEqual(await page.evaluate(() => window.first), { theme: "dark", font: "serif" });
  assert.deepEqual(await page.context().cookies(), []);
  await page.goBack();
  await openDialog(page, "settings");
  await button(page, "Use each link’s own look").click();
  await page.goto(korean);
  assert.equal(await look(page), "ko paper hand");
});

test("a visitor who is taken to their language still hears that a caption was cut", async () => {
  const page = await visit(JAPANESE);
  await choose(page, "English", "en");
  for (const [position, start] of [
    ["", "40"],
    ["/at/e9zz", await shown(await visit(`${JAPANESE}/at/e9zz`))],
  ]) {
    await page.goto(`${JAPANESE}/Tabc${position}`, { waitUntil: "commit" });
    await arrive(page, "en");
    await page.waitForLoadState();
    assert.match(await page.innerText("main"), /cut or changed/);
    assert.ok((await shown(page)).startsWith(start), position);
  }
});

for (const prepare of [undefined, blockStorage]) {
  test(`a change of language keeps the game and its undo, ${prepare ? "without" : "with"} storage`, async () => {
    const page = await visit(JAPANESE, { prepare });
    await enter(page, 1, 7);
    await enter(page, 2, 2);
    await choose(page, "Français", "fr");
    assert.equal((await shown(page)).slice(0, 3), "472");
    await key(page, "undo").click();
    assert.equal((await shown(page)).slice(0, 3), "470");
    assert.equal(new URL(page.url()).hash, "");
  });
}

test("a link that is made in another language is shown as it was made", async () => {
  const page = await visit("/de");
  await page.fill("#text", HARD.grid);
  await page.click(".credits summary");
  await page.fill("#author", "Ann");
  await choose(page, "English", "en");
  assert.deepEqual(
    [await page.inputValue("#text"), await page.inputValue("#author")],
    [HARD.grid, "Ann"],
  );
  await page.selectOption("#lang", "ja");
  await page.click("form .primary");
  await page.waitForSelector("[lang=ja] #share[open]");
  await page.reload();
  assert.equal(await look(page), "ja auto sans");
});
