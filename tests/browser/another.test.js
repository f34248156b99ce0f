// The home page, the daily puzzle, the next puzzle and a time to beat.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { audit, auditAll } from "../support/audit.js";
import { download } from "../support/first-view.js";
import { CAPTION, HARD } from "../support/puzzles.js";
import { SHORT_PHONE, blockStorage, isInView, key, said } from "../support/visitor.js";
import { shown, solve, visitors } from "../support/visitor.js";

const { visit, origin } = visitors();
const level = (page) => page.locator(".puzzle .level").innerText();

test("the home page is as light as a puzzle's, and its offers are in view in every language", async (t) => {
  const page = await visit("/robots.txt", {
    ...SHORT_PHONE,
    viewport: { width: 320, height: 560 },
  });
  for (const language of ["en", "ja", "ko", "zh-Hans", "es", "fr", "de", "pt-BR"]) {
    await page.goto(`/${language}`);
    await page.waitForSelector(".cover .clue");
    for (const part of [
      ".cover",
      ".today .primary",
      ".dailies",
      ".doors",
      ".top .make",
      ".languages",
    ]) {
      assert.ok(await isInView(page, part), `${language}: ${part}`);
    }
    const urls = await page.evaluate(() => [
      ...new Set([
        location.href,
        ...performance.getEntriesByType("resource").map(({ name }) => name),
      ]),
    ]);
    let bytes = 0;
    for (const url of urls) bytes += gzipSync(await download(url)).length;
    t.diagnostic(`${language}: ${bytes} bytes`);
    assert.ok(urls.length <= 5 && bytes <= 45_000, `${bytes}: ${urls}`);
  }
  await page.click(".top .make");
  assert.ok(await isInView(page, "#text"));
  const desktop = await visit(`/${HARD.token}`);
  await solve(desktop, 1);
  await desktop.goto("/");
  assert.ok((await desktop.locator("#text").boundingBox()).y < 720 - 120);
});

test("today is the visitor's own date, on either side of the date line", async () => {
  for (const [timezoneId, date] of [
    ["Pacific/Kiritimati", "2031-03-02"],
    ["Pacific/Pago_Pago", "2031-02-28"],
  ]) {
    const page = await visit("/robots.txt", { timezoneId });
    await page.clock.setFixedTime(new Date("2031-03-01T10:30:00Z"));
    await page.goto("/");
    await page.click(".today .primary");
    assert.match(await page.innerText(".caption"), new RegExp(date));
    for (const path of ["/daily", "/daily/hard/de"]) {
      await page.goto(path, { waitUntil: "commit" });
      await page.waitForSelector(`time[datetime="${date}"], .caption:has-text("${date}")`);
    }
    assert.match(await level(page), /Schwer/);
  }
});

test("without JavaScript, the home page leads to today's puzzle and to a new one", async () => {
  const page = await visit("/", { javaScriptEnabled: false });
  await page.click(".today .primary");
  assert.match(await page.innerText(".caption"), /Daily \d{4}-\d\d-\d\d/);
  await page.goto("/");
  await page.click("#fresh a:text('Expert')");
  assert.match(await level(page), /Expert/);
});

test("a new puzzle differs each time, and its finish leads on", async () => {
  const page = await visit("/", { ...SHORT_PHONE, prepare: blockStorage });
  await page.click("#fresh a:text('Medium')");
  await page.waitForSelector(".puzzle");
  const first = await shown(page);
  await page.goBack();
  await page.click("#fresh a:text('Medium')");
  await page.waitForSelector(".puzzle");
  assert.notEqual(await shown(page), first);
  for (const [way, reached] of [
    [".another a:text('Harder')", /Hard/],
    ["#panel a:text('Another puzzle')", /Hard/],
    [".another a:text('Easier')", /Medium/],
  ]) {
    await solve(page);
    await Promise.all([page.waitForEvent("load"), page.click(way)]);
    assert.match(await level(page), reached);
  }
});

test("the home page offers the latest unfinished game, in its own language, and the record the others", async () => {
  const page = await visit("/daily/2026-12-25/easy", SHORT_PHONE);
  await solve(page);
  for (const path of ["medium", "hard", "expert"].map((it) => `/daily/2026-12-25/${it}`)) {
    await page.goto(path);
    await solve(page, 2);
  }
  await page.goto(`/${HARD.token}/${CAPTION}`);
  await solve(page, 3);
  const left = await shown(page);
  await page.goto("/de");
  assert.match(
    await page.innerText("#unfinished .label"),
    /^Schwer 3.6\s+„Sunday Special“ von Ann/,
  );
  await page.goto("/en");
  await page.click("#unfinished a:text('3 more')");
  await page.getByRole("button", { name: "1 more" }).click();
  const games = await page.locator("#games a > span").allInnerTexts();
  assert.equal(games.length, 8);
  assert.match(games.join(" "), /^Hard 3.6\s+“Sunday Special” by Ann 3 of 58 filled.*Expert/s);
  await page.goBack();
  await auditAll(page);
  await page.click("#unfinished .games a");
  await page.waitForSelector("[role=grid]");
  assert.deepEqual([await shown(page), page.url()], [left, `${origin()}/${HARD.token}/${CAPTION}`]);
});

test("a solved daily is ticked, and another puzzle is never a solved one", async () => {
  const page = await visit("/");
  await page.click(".today .primary");
  const daily = page.url();
  await solve(page);
  const seen = new Set();
  for (let turn = 0; turn < 2; turn++) {
    await page.click(".another a:text('Same level')");
    await page.waitForURL((url) => !url.hash && !url.href.startsWith(daily));
    assert.match(await shown(page), /0/);
    await solve(page);
    seen.add(page.url());
    await page.goto(daily);
  }
  assert.equal(seen.size, 2);
  await page.goto("/");
  assert.match(await page.textContent(".dailies .done"), /^Medium Solved · 0:/);
  assert.equal(await page.textContent(".today .primary"), "Play Hard");
});

test("a time goes to a friend, whose finish compares the two and passes on their own", async () => {
  const finish = async (path, seconds) => {
    const page = await visit("/robots.txt", SHORT_PHONE);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    await page.goto(path);
    assert.equal(await shown(page), HARD.grid);
    await key(page, "hint").click();
    await page.waitForSelector(".hinted");
    await page.clock.fastForward(seconds * 1000 + 100);
    await solve(page);
    return [page, (await page.inputValue("#panel input")).split(" ").at(-1)];
  };
  const [, sent] = await finish(`/${HARD.token}/${CAPTION}`, 754);
  assert.equal(sent, `${origin()}/${HARD.token}/${CAPTION}/beat/754s1h`);
  for (const [seconds, words] of [
    [692, /beat the time by 1:02/],
    [754, /matched the time/],
    [760, /missed the time by 0:06/],
  ]) {
    const [page, own] = await finish(sent, seconds);
    assert.match(await said(page), words);
    assert.match(await page.innerText("#mark"), /Time to beat: 12:34 · 1 hint/);
    assert.equal(own, sent.replace("754s", `${seconds}s`));
    await page.clock.resume();
    if (seconds === 692) await audit(page);
  }
});
