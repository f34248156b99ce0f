import assert from "node:assert/strict";
import { test } from "node:test";
import { AT_CHAIN, AT_PAIR, CHAINS, HARD, PAST_THE_LIMIT, PUBLISHED } from "../support/puzzles.js";
import {
  PHONE,
  SHORT_PHONE,
  button,
  cell,
  enter,
  key,
  press,
  notes,
  said,
  shown,
  visitors,
} from "../support/visitor.js";

const { visit } = visitors();

/** Asks for a hint, and goes on to its picture. */
async function showStep(page) {
  await key(page, "hint").click();
  await button(page, "Tell me more").click();
  await button(page, "Show the step").click();
  return said(page);
}

/** Applies hints until one has these words. */
async function reach(page, words) {
  while (!words.test(await showStep(page))) await key(page, "apply").click();
}

const indexOf = (name) => (name[1] - 1) * 9 + (name[3] - 1);
const struck = (page) =>
  page.$$eval("#picture .removed:not(.done)", (all) => all.map((it) => it.dataset.note));

test("a hint goes from the mistake to the place, the technique and the step", async () => {
  const page = await visit(`/${HARD.token}`);
  await enter(page, 1, 1);
  await page.keyboard.press("h");
  assert.match(await said(page), /Wrong.*r1c2/);
  await button(page, "Erase mistakes").click();
  await page.keyboard.press("h");
  assert.equal(await said(page), "Look at box 3.");
  assert.equal(await page.locator(".hinted").count(), 9);
  await page.keyboard.press("h");
  assert.match(await said(page), /^Hidden single\s+Look at box 3\.$/);
  await page.keyboard.press("h");
  assert.match(await said(page), /So r2c8 is 4\./);
  assert.ok(await page.isVisible("#picture svg"));
  await page.keyboard.press("h");
  assert.equal((await shown(page))[16], "4");
  assert.ok(await page.isHidden("#picture"));
  await enter(page, 1, 5);
  assert.equal((await shown(page)).slice(0, 17), "45000000000005134");
});

test("a hint stays up while it is carried out, and what is left of it outlasts a reload", async () => {
  const page = await visit(AT_PAIR);
  await press(page, "fill");
  await reach(page, /^Naked pair/);
  const [first, ...rest] = await struck(page);
  await enter(page, indexOf(first), `Shift+Digit${first[4]}`);
  assert.match(await said(page), /^Naked pair/);
  assert.deepEqual(await struck(page), rest);
  await page.reload();
  assert.match(await showStep(page), /^Naked pair/);
  assert.deepEqual(await struck(page), rest);
  await button(page, "Apply").click();
  for (const note of rest) assert.ok(!(await notes(page, indexOf(note))).includes(note[4]));
  await button(page, "Next hint").click();
  await button(page, "Tell me more").click();
  assert.doesNotMatch(await said(page), /Naked pair/);
});

test("notes that lost their answer are named by a check, and corner marks never are", async () => {
  const page = await visit(AT_PAIR);
  await enter(page, 17, "Control+Digit3");
  await press(page, "check");
  assert.equal(await said(page), "No mistakes so far.");
  await page.keyboard.press("Control+z");
  await press(page, "fill");
  await enter(page, 17, "Shift+Digit7");
  await press(page, "check");
  assert.match(await said(page), /missing from the notes in r2c9/);
  assert.equal(await page.locator(".lost").count(), 1);
  await button(page, "Refill those notes").click();
  assert.equal(await notes(page, 17), "357");
});

test("going back to before the first mistake works after a reload", async () => {
  const page = await visit(`/${HARD.token}`);
  await press(page, "fill");
  await enter(page, 6, 9);
  const before = await page.textContent(".board");
  await enter(page, 1, 8);
  await enter(page, 2, "Shift+Digit1");
  await enter(page, 16, 4);
  await page.reload();
  await page.keyboard.press("c");
  await button(page, "Go back to before my first mistake").click();
  assert.match(await said(page), /as they were before the mistake/);
  assert.equal(await page.textContent(".board"), before);
});

test("a chain is followed link by link to its contradiction", async () => {
  const page = await visit(AT_CHAIN);
  await reach(page, /^Forcing chain/);
  assert.equal(await page.locator(".numbers b:visible").count(), 18);
  await button(page, "Follow the chain").click();
  for (const name of ["Next", "Next", "Next", "Back"]) await button(page, name).click();
  assert.match(await said(page), /3\/9\s+Then r8c9 is 5, the only place left in row 8\./);
  const states = await page.$$eval(".link", (all) => all.map((it) => it.dataset.state[0]).join(""));
  assert.equal(states, "ppcffffff");
  assert.ok(await page.isHidden(".burst"));
  for (let link = 3; link < 9; link++) await page.keyboard.press("h");
  assert.match(await said(page), /Contradiction: r8c5/);
  assert.ok(await page.isVisible(".burst"));
});

test("only one branch of a forcing chain shows at a time", async () => {
  const page = await visit(`/SAA${PUBLISHED.token.slice(3)}`);
  await showStep(page);
  const away = () => page.locator(".link[data-state=away]").count();
  await button(page, "Follow the chain").click();
  assert.match(await said(page), /Branch 1 of 2/);
  const second = await away();
  while (!/Branch 2 of 2/.test(await said(page))) await button(page, "Next").click();
  assert.equal(await page.locator(".link[data-state=future]").count(), second - 1);
  assert.ok((await away()) > 0);
});

for (const [width, height] of [
  [360, 560],
  [375, 553],
  [568, 320],
  [844, 390],
]) {
  test(`hints alone finish a hard puzzle, in view with the board at ${width}x${height}`, async () => {
    const page = await visit(`/${CHAINS.token}`, { ...PHONE, viewport: { width, height } });
    const seen = await page.evaluate(async () => {
      const seen = { links: 0, hidden: [] };
      const box = (part) => document.querySelector(part).getBoundingClientRect();
      while (!document.querySelector(".solved")) {
        document.querySelector("[data-action=hint]").click();
        while (document.querySelector(".busy")) await new Promise((done) => setTimeout(done, 2));
        if (!document.querySelector(".coaching")) continue;
        if (document.querySelector("[data-state=current]")) seen.links++;
        for (const part of [".columns", ".rows", ".board", ".keypad", "#panel"]) {
          const { top, left, bottom } = box(part);
          if (top < -1 || left < -1 || bottom > innerHeight + 1) seen.hidden.push(part);
        }
        const [board, keys] = [box(".board"), box(".keypad")];
        if (keys.top < board.bottom && keys.left < board.right) seen.hidden.push("last row");
      }
      return seen;
    });
    assert.equal(await shown(page), CHAINS.solution);
    assert.ok(seen.links > 0);
    assert.deepEqual([...new Set(seen.hidden)], []);
    assert.match(await page.inputValue("#panel input"), /with help \(Hints: \d\d\)/);
  });
}

test("a double tap on Hint erases nothing, whatever comes under the finger", async () => {
  const page = await visit(`/${HARD.token}`, SHORT_PHONE);
  await enter(page, 1, 1);
  const { x, y } = await key(page, "hint").boundingBox();
  await page.touchscreen.tap(x + 20, y + 20);
  await page.waitForSelector(".wrong");
  await page.touchscreen.tap(x + 20, y + 20);
  assert.match(await said(page), /Wrong.*r1c2/);
  assert.equal((await shown(page))[1], "1");
});

for (const height of [560, 664, 844]) {
  test(`on a phone ${height} px high, Hint stays under the finger`, async () => {
    const page = await visit(AT_PAIR, { ...PHONE, viewport: { width: 375, height } });
    const { x, y, width, height: high } = await key(page, "hint").boundingBox();
    for (const next of ["Tell me more", "Show the step", "Apply"]) {
      await page.mouse.click(x + width / 2, y + high / 2);
      await button(page, next).waitFor();
    }
  });
}

test("no double tap in a hint writes on the board", async () => {
  for (const path of [AT_PAIR, `/${HARD.token}`]) {
    const page = await visit(path, PHONE);
    for (const target of ["#panel .left", "#panel .right", ".tools [data-action=hint]"]) {
      await page.reload();
      await key(page, "hint").click();
      await button(page, "Tell me more").click();
      if (await page.isVisible(target)) await page.dblclick(target);
      assert.equal(await page.getAttribute("[data-action=undo]", "aria-disabled"), "true");
    }
  }
});

test("a slow check says that it is waiting", async () => {
  const page = await visit(`/${HARD.token}`);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/check\.json/, (route) => held.then(() => route.continue()));
  await press(page, "check");
  await page.locator("#panel", { hasText: "Working on it" }).waitFor();
  release();
  assert.equal(await said(page), "No mistakes so far.");
});

test("past the work limit a hint says so and reveals a cell", async () => {
  const page = await visit(`/${PAST_THE_LIMIT.token}`);
  await key(page, "hint").click();
  await said(page);
  if (await button(page, "Skip to the digit").isVisible())
    await button(page, "Skip to the digit").click();
  assert.match(await said(page), /more work than a hint can do/);
  await page.getByRole("button", { name: /^Reveal r\dc\d$/ }).click();
  assert.equal((await shown(page)).replaceAll("0", "").length, 22);
  await press(page, "check");
  assert.equal(await said(page), "No mistakes so far.");
});

test("one cell or all are checked", async () => {
  const page = await visit(`/${HARD.token}`);
  await enter(page, 1, 1);
  await enter(page, 6, 9);
  await press(page, "check-cell");
  assert.equal(await said(page), "r1c7 is right.");
  assert.equal(await page.locator(".wrong").count(), 0);
  await press(page, "check");
  await page.waitForSelector(".wrong");
  assert.equal(await cell(page, 1).getAttribute("aria-label"), "Row 1, column 2: 1, wrong");
});

test("a failed request loses nothing, and can be made again", async () => {
  const page = await visit(`/${HARD.token}`, { expected: /ERR_INTERNET_DISCONNECTED/ });
  await enter(page, 6, 9);
  await page.context().setOffline(true);
  await key(page, "hint").click();
  assert.match(await said(page), /did not answer/);
  assert.equal((await shown(page))[6], "9");
  await page.context().setOffline(false);
  await key(page, "hint").click();
  await button(page, "Tell me more").waitFor();
});
