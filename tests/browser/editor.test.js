// Drawing a puzzle by hand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { auditAll } from "../support/audit.js";
import { cellAt, drag, finding, pointIn, publish, touch } from "../support/editor.js";
import { download } from "../support/first-view.js";
import { CAPTION } from "../support/puzzles.js";
import { VARIANTS } from "../support/variants.js";
import { SHORT_PHONE, blockStorage, button, isInView, visitors } from "../support/visitor.js";

const { visit, origin } = visitors();
const { killer: KILLER, "small-killer": SMALL } = VARIANTS;

/** A link's marks of one name, each with its `cells` and its `number`. */
async function marksOf({ path }, wanted) {
  const page = String(await download(`${origin()}${path}/edit`));
  const marks = page
    .match(/name="draft" value="(.*?)"/)[1]
    .split("_")
    .map((it) => it.split("."));
  return marks
    .filter(([name]) => name === wanted)
    .map(([, cells, number]) => ({ cells: cells.match(/../g).map(Number), number }));
}

/** A way through all of a cage's cells, which goes back where the cage branches. */
function wayThrough(cells) {
  const walk = (from, way) => {
    way.push(from);
    for (const next of cells.filter((it) => [1, 10].includes(Math.abs(it - from)))) {
      if (way.includes(next)) continue;
      walk(next, way);
      if (!cells.every((it) => way.includes(it))) way.push(from);
    }
    return way;
  };
  return walk(cells[0], []);
}

test("a killer is copied by touch on a short phone, with no scrolling", async (t) => {
  const page = await visit("/", SHORT_PHONE);
  await page.tap(".to-editor");
  const count = { drags: 0, taps: 0 };
  const tap = (target) => (count.taps++, page.locator(target).tap());
  for (const { cells, number } of await marksOf(KILLER, "cage")) {
    const lift = await touch(page, wayThrough(cells));
    if (cells.length > 1)
      await page
        .locator(".picked")
        .nth(cells.length - 1)
        .waitFor();
    await lift();
    count.drags++;
    for (const digit of number) await tap(`[data-digit="${digit}"]`);
  }
  await tap("[data-tool=digit]");
  for (const { cells, number } of await marksOf(KILLER, "digit")) {
    await cellAt(page, cells[0]).tap();
    count.taps++;
    await tap(`[data-digit="${number}"]`);
  }
  t.diagnostic(JSON.stringify(count));
  assert.match(await finding(page), /Killer.*Exactly one solution/s);
  for (const part of [".finding", ".board", ".kit", ".numpad"])
    assert.ok(await isInView(page, part));
  assert.equal(await page.evaluate(() => scrollY), 0);
  assert.equal(await publish(page), KILLER.path);
  await page.waitForSelector("#share[open].ready");
});

test("a killer is copied by keyboard, and a screen reader hears each step", async () => {
  const page = await visit("/draw");
  await page.focus("#size");
  await page.keyboard.press("6");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  let cursor = 11;
  async function goTo(name) {
    while (cursor !== name) {
      const [down, right] = [
        Math.floor(name / 10) - Math.floor(cursor / 10),
        (name % 10) - (cursor % 10),
      ];
      const [key, by] = down
        ? down > 0
          ? ["Down", 10]
          : ["Up", -10]
        : right > 0
          ? ["Right", 1]
          : ["Left", -1];
      await page.keyboard.press(`Arrow${key}`);
      cursor += by;
    }
  }
  for (const [index, { cells, number }] of (await marksOf(SMALL, "cage")).entries()) {
    await goTo(cells[0]);
    if (index % 2) await page.keyboard.down("Shift");
    for (const name of index % 2 ? wayThrough(cells) : cells) {
      await goTo(name);
      if (index % 2 === 0) await page.keyboard.press("Space");
    }
    await page.keyboard.up("Shift");
    await page.keyboard.type(number);
    const names = cells.map((it) => String(it).replace(/(.)(.)/, "r$1c$2")).join(" ");
    assert.equal(await page.textContent("#status"), `Cage ${number} (${names})`);
  }
  assert.match(await finding(page), /Exactly one solution/);
  assert.match(
    await page.getAttribute("td:focus", "aria-label"),
    /^Row \d, column \d, empty, cage \d+, sum/,
  );
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await page.locator(".publish .primary").press("Enter");
  await page.waitForURL(`**${SMALL.path}*`);
});

test("every golden link opens, is changed and undone, and comes back with its caption", async () => {
  const page = await visit("/robots.txt");
  for (const { path, grid } of Object.values(VARIANTS)) {
    await page.goto(`${path}/${CAPTION}/edit`);
    assert.equal(await page.textContent(".board"), grid.replaceAll("0", ""));
    assert.match(await finding(page), /Exactly one solution/);
    await page.selectOption("#size", grid.length === 16 ? "5" : "4");
    await page.click("[data-action=undo]");
    await page.reload();
    assert.equal(await publish(page), `${path}/${CAPTION}`);
  }
});

test("a thermometer runs diagonally, and a dot goes on the edge that is tapped", async () => {
  const page = await visit("/draw", SHORT_PHONE);
  await page.tap("[data-tool=thermo]");
  await (
    await touch(page, [11, 22, 33, 34])
  )();
  assert.equal(await page.textContent("#status"), "Thermo (r1c1 r2c2 r3c3 r3c4)");
  await page.tap("[data-tool=dot]");
  for (const [across, down] of [
    [0.95, 0.5],
    [0.5, 0.1],
    [0.5, 0.1],
  ]) {
    const { x, y } = await pointIn(page, 55, across, down);
    await page.touchscreen.tap(x, y);
  }
  await finding(page);
  assert.match(
    await cellAt(page, 55).getAttribute("aria-label"),
    /white dot to r5c6.*black dot to r4c5/,
  );
});

test("the verdict shows differing cells, a wrong total and its cause, and a sum out of reach", async () => {
  const page = await visit("/draw");
  await drag(page, 11, 12);
  await page.keyboard.type("18");
  assert.match(
    await finding(page),
    /^Cage 18 \(r1c1\) · Its cells can make 3–\u206017, but not 18\./,
  );
  await page.click("[href='#publish']");
  await page.click(".publish .primary");
  await page.waitForSelector("#standing.bad:focus");
  await page.keyboard.press("Escape");
  await page.click("#finding button");
  await page.keyboard.type("17");
  await drag(page, 13, 14);
  await page.keyboard.type("17");
  assert.match(await finding(page), /409–\u2060429, not 405 · Erasing any one of the 2 in red/);
  assert.equal(await page.locator(".faulty").count(), 2);
  assert.ok(await page.isHidden("#remove"));
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await cellAt(page, 99).click();
  await page.keyboard.type("5");
  assert.match(await finding(page), /Most cells still differ · Sums: 22 of 405/);
  assert.equal(await page.locator(".unsettled").count(), 0);
  const boxes = "4_region.11122122_region.13142324_region.31324142_region.33344344";
  await page.goto(`/new?draft=${boxes}_thermo.11121314_digit.11.1_digit.21.1`);
  await page.goto(`${new URL(page.url()).pathname}/edit`);
  assert.match(await finding(page), /Solvable without Digit 1 \(r2c1\)/);
  await page.click("#remove");
  assert.match(await finding(page), /“\?” marks 12 cells that differ/);
  assert.equal(await page.locator(".unsettled").count(), 12);
});

test("a forgotten cage is hatched and told, also where the link is made", async () => {
  const page = await visit(`${SMALL.path}/edit`, SHORT_PHONE);
  assert.match(await page.textContent("#standing"), / · Exactly one solution$/);
  const [{ cells, number }] = await marksOf(SMALL, "cage");
  await cellAt(page, cells[0]).tap();
  assert.match(await page.textContent("#advice"), /take it out/);
  await page.tap("[data-action=erase]");
  const told = new RegExp(`no cage: ${cells.length} · Sums: ${126 - number} of 126`);
  assert.match(await finding(page), told);
  assert.match(await page.textContent("#standing"), told);
  assert.equal(await page.locator(".lacking").count(), cells.length);
  assert.equal(await page.locator(".proper").count(), 0);
});

test("Start over keeps the size and drops the title, and a smaller size tells what it took", async () => {
  const page = await visit("/draw");
  assert.match(await finding(page), /^The grid is empty/);
  await drag(page, 11, 12);
  await drag(page, 88, 89);
  await page.selectOption("#size", "6");
  assert.equal(await page.textContent("#advice"), "Marks erased: 1. Undo brings them back.");
  await page.click("[href='#publish']");
  await page.click(".credits summary");
  await page.fill("#title", "Sunday");
  await page.keyboard.press("Escape");
  await page.click("[href='#toolbox']");
  await page.click("[data-action=restart]");
  const values = async () => [await page.inputValue("#size"), await page.inputValue("#title")];
  assert.deepEqual(await values(), ["6", ""]);
  await page.click("[data-action=undo]");
  assert.deepEqual(await values(), ["6", "Sunday"]);
  await page.click("[data-action=redo]");
  await page.waitForFunction(() => !history.state?.sheet);
  await page.reload();
  assert.deepEqual(await values(), ["6", ""]);
});

test("Back closes a dialog, and leaves the editor only when none is open", async () => {
  const page = await visit("/", SHORT_PHONE);
  await page.tap(".to-editor");
  for (const id of ["#toolbox", "#publish"]) {
    await page.tap(`[href='${id}']`);
    await page.goBack();
    await page.waitForSelector(id, { state: "hidden" });
    assert.match(page.url(), /draw$/);
  }
  await page.tap("[href='#toolbox']");
  await page.tap("[data-tool=arrow]");
  assert.equal(await page.textContent(".kit a"), "More");
  assert.match(await page.textContent("#advice"), /^Arrow · Drag/);
  await page.waitForFunction(() => !history.state?.sheet);
  await page.goBack();
  await page.waitForSelector(".to-editor");
});

test("a draft outlasts a reload, another language and another link, and waits behind its own", async () => {
  const page = await visit("/draw");
  await drag(page, 11, 12);
  await page.keyboard.type("17");
  await page.click("[href='#publish']");
  await page.click(".credits summary");
  await page.fill("#title", "Sunday");
  await page.goto(`${SMALL.path}/edit`);
  await cellAt(page, 11).click();
  await page.keyboard.press("Backspace");
  await page.click("[href='#toolbox']");
  await page.click(".drafts a:has-text('Sunday · 9x9')");
  assert.match(await finding(page), /17 of 405/);
  assert.match(await page.textContent("#advice"), /draft is back/);
  await page.click(".languages summary");
  await page.click(".languages [lang=de]");
  await page.waitForURL("**/draw/de");
  assert.match(await finding(page), /17 von 405/);
  await publish(page);
  assert.match(await page.title(), /Mehrere Lösungen.*Sunday/);
  await page.goBack();
  assert.match(await finding(page), /17 von 405/);
  await page.goto("/draw");
  assert.doesNotMatch(await finding(page), /405/);
  assert.equal(await page.inputValue("#title"), "");
  await page.click("[data-action=undo]");
  assert.match(await finding(page), /17 of 405/);
});

test("two tabs share one draft", async () => {
  const page = await visit("/draw");
  const other = await page.context().newPage();
  await other.goto("/draw");
  await page.keyboard.type("5");
  await other.waitForSelector("#finding :text('5 of 405')");
  await cellAt(other, 55).click();
  await other.keyboard.type("7");
  await page.waitForSelector("#finding :text('12 of 405')");
});

test("the form hands over its grid and title, and keeps them too", async () => {
  const page = await visit("/");
  await page.locator("[name=c]").first().click();
  await page.keyboard.type("12");
  await page.click(".credits summary");
  await page.fill("#title", "Mine");
  await page.click(".to-editor");
  await page.waitForSelector(".bench td");
  await page.reload();
  assert.deepEqual(
    [await page.textContent(".board"), await page.inputValue("#title")],
    ["12", "Mine"],
  );
  await page.goBack();
  assert.equal(await page.locator("[name=c]").nth(1).inputValue(), "2");
});

test("with no storage and no connection, drawing goes on and both are told", async () => {
  const page = await visit("/draw", { prepare: blockStorage, expected: /Failed to load/ });
  await page.context().setOffline(true);
  await drag(page, 11, 12);
  await page.keyboard.type("17");
  assert.match(await page.textContent("#advice"), /not being saved/);
  assert.match(await finding(page), /no connection/);
  assert.equal(await page.textContent(".sketch"), "17");
  await page.context().setOffline(false);
  await page.waitForSelector("#finding :text('17 of 405')");
});

test("a title that is too long is refused by name", async () => {
  const page = await visit(`${SMALL.path}/${CAPTION}/edit`);
  await page.click("[href='#publish']");
  await page.fill("#title", "a".repeat(61));
  await button(page, "Make the link").click();
  assert.match(await page.$eval("#title", (it) => it.validationMessage), /61 characters/);
  assert.match(page.url(), /edit$/);
});

test("without a script, a variant's title can still be changed", async () => {
  const page = await visit(`${SMALL.path}/edit`, { javaScriptEnabled: false });
  await page.click("[href='#publish']");
  await page.click(".credits summary");
  await page.fill("#title", "Plain");
  await page.click(".publish .primary");
  await page.waitForURL(`**${SMALL.path}/T*`);
});

test("in every language it fits a short phone, and axe finds nothing", async () => {
  for (const [index, language] of [
    "en",
    "de",
    "ja",
    "ko",
    "zh-Hans",
    "es",
    "fr",
    "pt-BR",
  ].entries()) {
    const colorScheme = index % 2 ? "dark" : "light";
    const page = await visit(`/draw/${language}`, { ...SHORT_PHONE, colorScheme });
    // Advice that took a second line would move the board under the next drag.
    const heightOfAdvice = () => page.$eval("#advice", (it) => it.clientHeight);
    const oneLine = await heightOfAdvice();
    for (const names of [
      [11, 12],
      [13, 14],
    ]) {
      await drag(page, ...names);
      assert.equal(await heightOfAdvice(), oneLine, language);
      await page.keyboard.type("17");
      assert.equal(await heightOfAdvice(), oneLine, language);
    }
    await finding(page);
    assert.ok(await isInView(page, ".numpad"), language);
    const cut = await page.$$eval("#finding, .kit span", (parts) =>
      parts
        .filter((it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth)
        .map((it) => it.textContent),
    );
    assert.deepEqual(cut, []);
    if (index < 2) await auditAll(page);
  }
});

test("its first view takes 5 requests and 45 KB gzipped", async (t) => {
  for (const path of ["/draw", `${KILLER.path}/${CAPTION}/edit`]) {
    const page = await visit("/robots.txt");
    const urls = new Set();
    page.on("request", (request) => urls.add(request.url()));
    await page.goto(path);
    await finding(page);
    urls.add(await page.$eval("link[type='image/svg+xml']", (icon) => icon.href));
    let bytes = 0;
    for (const url of urls) bytes += gzipSync(await download(url)).length;
    t.diagnostic(`${urls.size} requests, ${bytes} bytes`);
    assert.ok(urls.size <= 5 && bytes <= 45_000, `${bytes}: ${[...urls]}`);
  }
});
