import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "../support/audit.js";
import { AT_PAIR, HARD } from "../support/puzzles.js";
import {
  PHONE,
  blockStorage,
  button,
  cell,
  enter,
  isInView,
  key,
  said,
  shown,
  solve,
  visitors,
} from "../support/visitor.js";

const { visit } = visitors();

const link = (page, name) => page.getByRole("link", { name, exact: true }).first();
const indexOf = ({ cell }) => (cell[1] - 1) * 9 + (cell[3] - 1);
const answerOf = async (page) => JSON.parse(await page.getAttribute("#task", "data-answer"));
const told = (page, words) => page.locator("#task", { hasText: words }).waitFor();

async function tapNote(page, candidate) {
  await cell(page, indexOf(candidate)).tap();
  await page.tap(`[data-digit="${candidate.digit}"]`);
}

test("an example shows where to look, then the pattern, then its result, under one button", async () => {
  const page = await visit("/learn/x-wing", PHONE);
  const marks = () =>
    Promise.all(
      [".on", ".removed"].map((it) => page.locator(`.example ${it}`).first().isVisible()),
    );
  await page.locator("#on").scrollIntoViewIfNeeded();
  const place = await page.locator("#on").boundingBox();
  const stages = [await marks()];
  for (let stage = 0; stage < 2; stage++) {
    await page.tap("#on");
    stages.push(await marks());
    assert.deepEqual(await page.locator("#on").boundingBox(), place);
  }
  assert.deepEqual(stages, [
    [false, false],
    [true, false],
    [true, true],
  ]);
  assert.match(await page.innerText(".stages"), /^Remove \d from/);
  assert.ok(await page.isHidden("#return"));
});

test("the lessons and practice pass an audit", async () => {
  for (const path of ["/learn", "/learn/basics", "/learn/xy-chain/ja", "/new?technique=pointing"]) {
    await audit(await visit(path, PHONE));
  }
});

test("without a script, a lesson shows its whole example", async () => {
  const page = await visit("/learn/skyscraper", { javaScriptEnabled: false });
  assert.match(await page.innerText(".stages"), /Suppose[^]*Contradiction/);
  assert.ok(await page.isVisible(".example .removed"));
});

test("a hint leads to its lesson, through practice and back, and is still open and counted once", async () => {
  const page = await visit(`/${HARD.token}`, PHONE);
  await enter(page, 1, 7);
  await key(page, "hint").click();
  await button(page, "Tell me more").click();
  const [words, board] = [await said(page), await shown(page)];
  await link(page, "Hidden single").click();
  await link(page, "Practise").click();
  await link(page, "Hidden single").click();
  await link(page, "Back to the puzzle").click();
  assert.deepEqual([await said(page), await shown(page)], [words, board]);
  await button(page, "Close").click();
  await key(page, "hint").click();
  await said(page);
  await key(page, "undo").click();
  await solve(page);
  assert.match(await said(page), /Hints: 1$/m);
});

test("where leaving would lose the game or the frame, a lesson opens in a new tab", async () => {
  for (const [path, options] of [
    [`${AT_PAIR}/embed`, {}],
    [AT_PAIR, { prepare: blockStorage }],
  ]) {
    const page = await visit(path, options);
    await key(page, "hint").click();
    await button(page, "Tell me more").click();
    const [popup] = await Promise.all([
      page.context().waitForEvent("page"),
      page.click("#panel strong a"),
    ]);
    await popup.waitForSelector(".example");
    assert.ok(page.url().endsWith(path));
  }
});

test("practice tells a wrong removal from a right one, and gives another in one tap", async () => {
  const page = await visit("/new?technique=naked-pair&seed=1", PHONE);
  const { eliminations } = await answerOf(page);
  const { solution } = await (await page.request.get(`${page.url()}/solution.json`)).json();
  const [first, ...rest] = eliminations;
  const keys = await page.locator(".keypad").boundingBox();
  await tapNote(page, { ...first, digit: solution[indexOf(first)] });
  await told(page, "That is not right");
  await key(page, "undo").tap();
  await tapNote(page, first);
  await page.reload();
  await told(page, `removes ${rest.length} more`);
  assert.deepEqual(await page.locator(".keypad").boundingBox(), keys);
  for (const candidate of rest) await tapNote(page, candidate);
  assert.match(await said(page), /^You found it!\s+In /);
  assert.ok(await isInView(page, "#panel .primary"));
  assert.ok(await page.isVisible("#picture .on"));
  const before = page.url();
  await page.tap("#panel .primary");
  await page.waitForURL((url) => url.href !== before);
  await told(page, "Find it");
  await page.goto("/");
  assert.ok(await page.isHidden("#unfinished"));
});

test("practice takes any single of its kind, and gives no praise for one that a hint made", async () => {
  const page = await visit("/new?technique=hidden-single&seed=1");
  const { placements } = await answerOf(page);
  assert.notDeepEqual(placements.at(-1), placements[0]);
  await enter(page, indexOf(placements.at(-1)), placements.at(-1).digit);
  assert.match(await said(page), /^You found it!\s+r\dc\d is right\.$/);
  await page.reload();
  await key(page, "hint").click();
  for (const name of ["Tell me more", "Show the step", `Enter ${placements[0].digit}`])
    await button(page, name).click();
  assert.doesNotMatch(await page.innerText("main"), /You found it/);
  assert.ok(await page.isVisible("#panel a.primary"));
});
