// The finish, and what is shared from it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "../support/audit.js";
import { CAPTION, CHAINS, HARD } from "../support/puzzles.js";
import { SHORT_PHONE, button, clipboard, isInView, key, openDialog } from "../support/visitor.js";
import { press, said, solve, solveIn, visitors } from "../support/visitor.js";

const { visit, origin } = visitors();

async function visitor(options) {
  const page = await visit("/robots.txt", { ...SHORT_PHONE, ...options });
  await page.clock.install({ time: "2027-03-10T12:00" });
  await page.clock.pauseAt("2027-03-10T12:01");
  return page;
}

test("the finish stands under the whole board, with the best time, one way to share and one way on", async () => {
  const page = await visitor();
  await solveIn(page, "/daily/2027-03-01/easy", 300);
  await solveIn(page, "/daily/2027-03-02/medium", 100);
  await solveIn(page, "/daily/2027-03-03/easy", 320);
  assert.match(
    await said(page),
    /^Solved in 5:20!\s+No hints and no checks.\s+5:00\s+Best at this level$/,
  );
  await solveIn(page, "/daily/2027-03-10/easy", 262);
  assert.match(
    await said(page),
    /A new best, by 0:38!\s+4:22\s+Best at this level\s+1\s+Day streak$/,
  );
  for (const part of [".top", ".board", "#panel"]) assert.ok(await isInView(page, part), part);
  assert.deepEqual(await page.locator("#panel .button").allInnerTexts(), [
    "Share your time",
    "Daily puzzles",
  ]);
  await button(page, "Share your time").click();
  assert.match(
    await clipboard(page),
    /^Daily 2027-03-10 · Easy — I solved this sudoku in 4:22\. \S+\/beat\/262s0h$/,
  );
  await page.clock.resume();
  await audit(page);
});

test("a second solve and a helped one set no best", async () => {
  const page = await visitor();
  await solveIn(page, "/daily/2027-03-01/easy", 300);
  await key(page, "close").click();
  await press(page, "restart");
  await key(page, "start-over").click();
  await solve(page);
  assert.match(
    await said(page),
    /^Solved in 0:00!\D+5:00\s+First time\s+5:00\s+Best at this level$/,
  );
  assert.match(await page.inputValue("#panel input"), /in 5:00\. \S+beat\/300s0h$/);
  await solveIn(page, "/daily/2027-03-02/easy", 10, { isHinted: true });
  assert.match(await said(page), /Hints: 1\s+5:00\s+Best at this level$/);
});

test("a wave crosses the board, unless the visitor wants less motion", async () => {
  for (const [reducedMotion, count] of [
    ["no-preference", 81],
    ["reduce", 0],
  ]) {
    const page = await visit(`/${HARD.token}`, { reducedMotion });
    await page.evaluate(
      () => (Element.prototype.animate = () => (window.waves = (window.waves ?? 0) + 1)),
    );
    await solve(page);
    assert.equal(await page.evaluate(() => window.waves ?? 0), count);
  }
});

test("Share never sends a friend's time, and sends one's own after the finish is closed", async () => {
  const [page, link] = [await visitor(), `${origin()}/${HARD.token}`];
  const offered = async () => {
    await openDialog(page, "share");
    const found = [
      await page.inputValue("#link"),
      await page.$eval("#share .card", (it) => it.src),
    ];
    await page.keyboard.press("Escape");
    await page.waitForFunction(() => !history.state?.dialog);
    return found;
  };
  await page.goto(`${link}/beat/754s0h`);
  const plain = await offered();
  assert.ok(plain[0] === link && plain[1].startsWith(`${link}/card-`), String(plain));
  await solveIn(page, `${link}/beat/754s0h`, 100, { isHinted: true });
  assert.match(await said(page), /You were 10:54 faster, but with more help/);
  await key(page, "close").click();
  assert.deepEqual(await offered(), [`${link}/beat/100s1h`, `${link}/beat/100s1h.png`]);
  await press(page, "restart");
  await key(page, "start-over").click();
  assert.deepEqual(await offered(), plain);
});

test("a set's puzzle knows its place after another set, and speaks the page's language", async () => {
  const [first, second] = [HARD, CHAINS].map(({ token }) => `SBA${token.slice(3)}`);
  const page = await visit(`/set/${first}/${second}/${CAPTION}`, SHORT_PHONE);
  await page.goto("/new?level=easy&count=2");
  await page.goto(`/${second}`);
  await page.click(".offer");
  await page.waitForSelector("html[lang=en] .in-set");
  assert.match(await page.textContent(".in-set"), /^Puzzle 2 of 2.Sunday Special.$/);
  for (const way of ["Next in the set", "Back to the set"]) {
    await solve(page);
    await page.click(`#panel a:text("${way}")`);
    await page.waitForSelector("html[lang=en] body:not(.finished) main");
  }
  await page.waitForSelector("#tally:text('Solved: 2 of 2')");
});

test("a daily's title and link follow the page's language", async () => {
  const page = await visit("/daily/2026-12-25/hard/ja");
  await page.click(".offer");
  await page.waitForSelector("html[lang=en] [role=grid]");
  assert.equal(await page.title(), "Sudoku · Hard 2.6 · Daily 2026-12-25");
  assert.equal(
    await page.inputValue("#link"),
    (await fetch(`${origin()}/daily/2026-12-25/hard`)).url,
  );
});

test("Back closes a dialog, and a closed dialog leaves no step behind", async () => {
  const page = await visit("/learn");
  await page.goto(`/${HARD.token}`);
  await openDialog(page, "share");
  await page.goBack();
  await page.waitForSelector("#share", { state: "hidden" });
  await openDialog(page, "settings");
  await page.click("#settings .close");
  await page.waitForFunction(() => !history.state?.dialog);
  assert.equal(page.url(), `${origin()}/${HARD.token}`);
  await page.goBack();
  assert.equal(page.url(), `${origin()}/learn`);
});
