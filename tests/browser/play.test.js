import assert from "node:assert/strict";
import { test } from "node:test";
import { HARD } from "../support/puzzles.js";
import {
  PHONE,
  blanks,
  button,
  cell,
  clipboard,
  enter,
  key,
  press,
  notes,
  openDialog,
  shown,
  visitors,
} from "../support/visitor.js";

const { visit, origin } = visitors();
const label = (page, index) => cell(page, index).getAttribute("aria-label");

test("a whole puzzle is solved by touch, offline, with the keypad always in view", async () => {
  const page = await visit(`/${HARD.token}`, PHONE);
  await page.waitForLoadState("networkidle");
  await page.context().setOffline(true);
  for (const part of [".board", ".keypad"]) {
    const { x, y, width, height } = await page.locator(part).boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 360 && y + height <= 640, part);
  }
  for (const index of blanks(HARD)) {
    await cell(page, index).tap();
    await page.locator(`[data-digit="${HARD.solution[index]}"]`).tap();
  }
  assert.equal(await shown(page), HARD.solution);
  assert.match(await page.textContent("#panel"), /Solved in \d+:\d\d!/);
  await button(page, "Share your time").tap();
  await page.waitForSelector("[data-outcome]");
  assert.match(
    await clipboard(page),
    new RegExp(`^Hard — I solved .* ${origin()}/${HARD.token}/beat/\\d+s0h$`),
  );
});

test("a whole puzzle is solved by keyboard", async () => {
  const page = await visit(`/${HARD.token}`);
  for (let stop = 0; stop < 7; stop++) await page.keyboard.press("Tab");
  for (const [index, digit] of [...HARD.solution].entries()) {
    if (HARD.grid[index] === "0") await page.keyboard.press(digit);
    if (await page.isVisible(".solved")) break;
    await page.keyboard.press("ArrowRight");
    if (index % 9 === 8) await page.keyboard.press("ArrowDown");
  }
  assert.equal(await shown(page), HARD.solution);
  assert.match(await page.textContent("#status"), /Solved in .* No hints and no checks/);
  assert.equal(await page.textContent(":focus"), "Share your time");
});

test("notes are written, filled, cleared by a digit, undone and redone", async () => {
  const page = await visit(`/${HARD.token}`);
  await cell(page, 1).click();
  for (let digit = 1; digit <= 9; digit++) await page.keyboard.press(`Shift+Digit${digit}`);
  assert.equal(await label(page, 1), "Row 1, column 2: notes 1 2 3 4 5 6 7 8 9");
  await key(page, "notes").click();
  await page.click('[data-digit="9"]');
  assert.equal(await notes(page, 1), "12345678");
  await key(page, "notes").click();
  await key(page, "erase").click();
  await press(page, "fill");
  assert.equal(await notes(page, 1), "12356789");
  await enter(page, 2, 7);
  assert.equal(await notes(page, 1), "1235689");
  await page.keyboard.press("Control+z");
  assert.equal(await notes(page, 1), "12356789");
  await key(page, "redo").click();
  assert.equal(await label(page, 2), "Row 1, column 3: 7");
  await key(page, "erase").click();
  assert.equal(await notes(page, 1), "12356789");
});

test("the selection, its digit and clashes show, and counts go down", async () => {
  const page = await visit(`/${HARD.token}`);
  await enter(page, 2, 4);
  assert.equal(await page.locator(".board .peer").count(), 20);
  assert.equal(await page.locator(".board .same").count(), 5);
  assert.equal(await label(page, 0), "Row 1, column 1: 4, clue, clashes");
  assert.equal(await page.textContent("#status"), "Row 1, column 3: 4, clashes");
  assert.equal(await page.getAttribute('[data-digit="4"]', "aria-label"), "4, 4 left");
  await enter(page, 0, 5);
  await page.keyboard.press("Delete");
  assert.equal(await page.locator(".board .same").count(), 3);
  assert.equal((await shown(page)).slice(0, 3), "404");
});

test("the timer pauses and hides the board; a restart can be undone, time and all", async () => {
  const page = await visit("/");
  await page.clock.install();
  await page.goto(`/${HARD.token}`);
  await enter(page, 1, 5);
  await page.clock.fastForward("10:00");
  await key(page, "pause").click();
  await page.clock.fastForward("20:00");
  await page.keyboard.press("7");
  assert.ok(await page.isVisible("#cover"));
  await button(page, "Resume").click();
  assert.match(await page.textContent("#time"), /^10:\d\d$/);
  await press(page, "restart");
  assert.equal((await shown(page))[1], "5");
  await button(page, "Start over").click();
  assert.equal(await shown(page), HARD.grid);
  assert.match(await page.textContent("#time"), /^0:\d\d$/);
  await key(page, "undo").click();
  assert.equal((await shown(page)).slice(0, 3), "450");
  assert.match(await page.textContent("#time"), /^10:\d\d$/);
});

const selected = (page) =>
  page.$$eval(".board td", (cells) =>
    cells.flatMap((td, at) => (td.ariaSelected === "true" ? at : [])),
  );

async function middle(page, index) {
  const { x, y, width, height } = await cell(page, index).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A finger crosses a cell a frame, however busy the machine is, and lifts while it moves. */
async function flick(page, cells) {
  const touch = await page.context().newCDPSession(page);
  const points = await Promise.all(cells.map((index) => middle(page, index)));
  const start = Date.now() / 1000;
  for (const [frame, point] of [...points, undefined].entries()) {
    await touch.send("Input.dispatchTouchEvent", {
      type: point ? (frame ? "touchMove" : "touchStart") : "touchEnd",
      touchPoints: point ? [point] : [],
      timestamp: start + frame / 60,
    });
  }
}

const untilSelected = (page, count) =>
  page.waitForFunction(
    (it) => document.querySelectorAll("[aria-selected=true]").length === it,
    count,
  );

test("several cells are selected by drag, Ctrl and Shift, and marked at once", async () => {
  const page = await visit(`/${HARD.token}`);
  const [from, to] = [await middle(page, 1), await middle(page, 21)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  assert.deepEqual(await selected(page), [1, 11, 21]);
  await cell(page, 11).click({ modifiers: ["Control"] });
  await cell(page, 3).click({ modifiers: ["Shift"] });
  await page.keyboard.press("Shift+ArrowRight");
  assert.deepEqual(await selected(page), [1, 3, 4, 21]);
  for (const keys of ["Shift+Digit7", "Control+Digit2", "Control+Shift+Digit4"]) {
    await page.keyboard.press(keys);
  }
  await page.reload();
  assert.equal(await label(page, 4), "Row 1, column 5: notes 7, corner marks 2, colour 4");
  assert.equal(await label(page, 21), "Row 3, column 4: 4, colour 4, clue");
});

test("on a phone, a setting adds the keys for corner marks and colours, and a finger drags", async () => {
  const page = await visit(`/${HARD.token}`, PHONE);
  assert.equal(await page.locator(".tools button:visible").count(), 5);
  await openDialog(page, "settings");
  await page.getByLabel("Keys for corner marks and colours").tap();
  await page.locator("#settings .close").tap();
  await flick(page, [1, 10, 19]);
  await untilSelected(page, 3);
  await button(page, "Colour").tap();
  const patterns = await page.$$eval("[data-digit]", (keys) =>
    keys.map((it) => getComputedStyle(it).backgroundImage.replace(/rgba?\(.*?\)/g, "")),
  );
  assert.equal(new Set(patterns).size, 9, "colours differ by more than their hue");
  await page.tap('[data-digit="3"]');
  assert.equal(await label(page, 19), "Row 3, column 2: empty, colour 3");
});

test("the tap after a flick across cells counts, and a flick up scrolls unless notes are on", async () => {
  const page = await visit(`/${HARD.token}`, PHONE);
  const isWritingNotes = async () =>
    (await button(page, "Notes").getAttribute("aria-pressed")) === "true";
  await flick(page, [9, 10, 11, 12, 13]);
  await untilSelected(page, 5);
  await button(page, "Notes").tap();
  assert.ok(await isWritingNotes());
  await flick(page, [73, 64, 55, 46]);
  await untilSelected(page, 4);
  await button(page, "Notes").tap();
  assert.ok(!(await isWritingNotes()));
  assert.equal(await page.evaluate(() => scrollY), 0);
  await flick(page, [74, 65, 56, 47]);
  await page.waitForFunction(() => scrollY > 0);
  await untilSelected(page, 1);
});

test("the timer, clashes and highlighting can be hidden, for later puzzles too", async () => {
  const page = await visit(`/${HARD.token}`);
  await openDialog(page, "settings");
  for (const name of ["Show the timer", "Circle digits", "Highlight the"]) {
    await page.getByLabel(name).uncheck();
  }
  await page.goto(`/${HARD.token}/at/zzf`);
  await enter(page, 2, 4);
  assert.equal(await page.locator(".board :is(.clash, .peer, .same)").count(), 0);
  assert.ok(await page.isHidden("#time"));
});

test("keys work at once after a reload, and so does a pause", async () => {
  const page = await visit(`/${HARD.token}`);
  await page.keyboard.press("p");
  await page.reload();
  assert.ok(await page.isVisible("#cover"));
  await page.keyboard.press("p");
  await page.keyboard.press("h");
  await button(page, "Tell me more").waitFor();
});
