// The settings that help, what the finish says of help, and what a finger can rely on.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AT_PAIR, HARD } from "../support/puzzles.js";
import {
  PHONE,
  button,
  cell,
  enter,
  key,
  openDialog,
  press,
  said,
  shown,
  solve,
  visitors,
} from "../support/visitor.js";

const { visit } = visitors();
const LINK = `/${HARD.token}`;

async function turnOn(page, name) {
  await openDialog(page, "settings");
  await page.check(`[data-setting=${name}]`);
  await page.keyboard.press("Escape");
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("digit first and checking as entered work by touch, and the finish names both", async () => {
  const page = await visit(LINK, PHONE);
  for (const name of ["digitFirst", "autoCheck"]) await turnOn(page, name);
  await page.tap('[data-digit="7"]');
  for (const index of [1, 0, 36]) await cell(page, index).tap();
  await page.waitForSelector(".wrong");
  assert.equal(await page.getAttribute('[data-digit="7"]', "aria-pressed"), "true");
  await page.reload();
  assert.equal(await cell(page, 1).getAttribute("aria-label"), "Row 1, column 2: 7");
  assert.match(await cell(page, 36).getAttribute("aria-label"), /: 7, .*wrong$/);
  await openDialog(page, "settings");
  await page.uncheck("[data-setting=digitFirst]");
  await page.keyboard.press("Escape");
  await enter(page, 1, 7);
  await solve(page);
  assert.match(await said(page), /Digits checked as entered · Digit-first entry/);
});

for (const [view, words] of [
  ["solution", "Solution seen"],
  ["steps", "Walkthrough read"],
]) {
  test(`after /${view}, the finish says so and offers no time to beat`, async () => {
    const page = await visit(`${LINK}/${view}`);
    await page.getByRole("link", { name: "Back to the puzzle" }).first().click();
    await solve(page);
    assert.ok((await said(page)).includes(words));
    assert.match(
      await page.inputValue("#panel input"),
      new RegExp(`with help \\(${words}\\).*${HARD.token}$`),
    );
  });
}

test("going back says how many digits it takes away", async () => {
  const page = await visit(LINK);
  for (const [index, digit] of [
    [6, 9],
    [1, 8],
    [16, 4],
    [2, 2],
  ])
    await enter(page, index, digit);
  await press(page, "check");
  assert.match(await said(page), /takes away 3 of/);
  await key(page, "rewind").click();
  assert.equal(await shown(page), `400000900${HARD.grid.slice(9)}`);
});

for (const [width, height] of [
  [360, 560],
  [360, 640],
  [390, 844],
  [844, 390],
]) {
  test(`a double tap on a panel's or a menu's button acts once at ${width}x${height}`, async () => {
    const page = await visit(LINK, { ...PHONE, viewport: { width, height } });
    const doubleTap = async (locator) => {
      await page.waitForTimeout(550);
      const point = await centreOf(locator);
      for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(...point);
      await page.waitForTimeout(100);
      assert.ok(page.url().endsWith(LINK));
    };
    await key(page, "hint").click();
    for (const name of ["Tell me more", "Show the step"]) await button(page, name).click();
    await doubleTap(button(page, "Enter 4"));
    const board = await shown(page);
    assert.equal(board, `${HARD.grid.slice(0, 16)}4${HARD.grid.slice(17)}`);
    await enter(page, 1, 1);
    await press(page, "check");
    await doubleTap(button(page, "Erase mistakes"));
    await page.click(".more summary");
    await doubleTap(key(page, "fill"));
    assert.equal(await shown(page), board);
    assert.equal(await page.getAttribute("[data-action=redo]", "aria-disabled"), "true");
  });
}

test("a tap that slips by 20 px selects one cell", async () => {
  const page = await visit(LINK, { viewport: PHONE.viewport });
  const [x, y] = await centreOf(cell(page, 1));
  for (const [distance, count] of [
    [20, 1],
    [38, 2],
  ]) {
    await page.mouse.move(x + 14, y);
    await page.mouse.down();
    await page.mouse.move(x + 14 + distance, y, { steps: 4 });
    await page.mouse.up();
    assert.equal(await page.locator("[aria-selected=true]").count(), count);
  }
});

test("on a short phone, a long hint takes the whole screen before it takes from the board", async () => {
  const page = await visit("/new?technique=xyz-wing&seed=1&lang=de", PHONE);
  await key(page, "hint").click();
  for (let stage = 0; stage < 2; stage++) await key(page, "forward").click();
  const { y, height } = await page.locator(".keypad").boundingBox();
  assert.ok(y + height > PHONE.viewport.height - 2, `${y + height}`);
});

test("a step's cell shows the candidates that its notes leave unwritten", async () => {
  const page = await visit(AT_PAIR);
  await enter(page, 17, "Shift+Digit3");
  await key(page, "hint").click();
  for (const name of ["Tell me more", "Show the step"]) await button(page, name).click();
  assert.deepEqual(await cell(page, 17).locator(".ghost").allTextContents(), ["5 ", "7 "]);
});

test("with digit first, a double tap writes once", async () => {
  const page = await visit(LINK);
  await turnOn(page, "digitFirst");
  await page.dblclick('[data-digit="7"]');
  await cell(page, 1).dblclick();
  assert.equal((await shown(page))[1], "7");
});

test("Fill notes underlines a box pair, and the key that wrote it removes it", async () => {
  const page = await visit(LINK);
  for (const index of [2, 20]) await enter(page, index, "Shift+Digit1");
  await press(page, "fill");
  assert.match(await said(page), /underlined/);
  assert.deepEqual(await page.locator(".board .own").allTextContents(), ["1 ", "1 "]);
  await enter(page, 2, "Shift+Digit1");
  assert.equal(await cell(page, 2).getAttribute("aria-label"), "Row 1, column 3: notes 2 6 7 8 9");
});
