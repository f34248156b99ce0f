// A variant's hints, walkthrough and lessons, as a player meets them on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "../support/audit.js";
import { VARIANTS } from "../support/variants.js";
import { SHORT_PHONE, button, isInView, key, said, visitors } from "../support/visitor.js";

const { visit } = visitors();

async function showStep(page) {
  await key(page, "hint").click();
  await said(page);
  for (let stage = 0; stage < 2; stage++) await key(page, "hint").click();
}

/** How far each struck circle lies from its note, in hundredths of a cell. */
const offsets = (page) =>
  page.$$eval("#picture .removed", (marks) =>
    marks.map((mark) => {
      const [, row, column, digit] = mark.dataset.note.match(/r(.)c(.)(.)/);
      const td = document.querySelector(".board").rows[row - 1].cells[column - 1];
      const [a, b] = [mark, td.querySelector(`.n${digit}`)].map((it) => it.getBoundingClientRect());
      const apart = Math.hypot(
        a.x + a.width / 2 - b.x - b.width / 2,
        a.y + a.height / 2 - b.y - b.height / 2,
      );
      return (100 * apart) / td.offsetWidth;
    }),
  );

test("on every kind of board, a hint's marks lie on their notes", async () => {
  const paths = ["outside", "kropki", "thermo-arrow", "killer", "small-killer", "crossed-cages"];
  for (const name of paths) {
    const page = await visit(VARIANTS[name].path, SHORT_PHONE);
    await showStep(page);
    while (!(await page.locator("#picture .removed").count())) {
      await key(page, "apply").click();
      await showStep(page);
    }
    assert.ok(Math.max(...(await offsets(page))) < 4, `${name}: ${await offsets(page)}`);
    assert.ok((await isInView(page, ".board")) && (await isInView(page, "#panel")), name);
  }
});

test("a hint shows candidates only where it needs them, and leads to its lesson and back", async () => {
  const page = await visit(VARIANTS.kropki.path, SHORT_PHONE);
  await showStep(page);
  assert.match(await said(page), /Kropki\s+Of two digits joined by a black dot/);
  assert.equal(await page.locator(".board td:has(.ghost:visible)").count(), 2);
  await audit(page);
  await page.click("#panel a");
  assert.equal(await page.innerText("h1"), "Reading a rule");
  await page.click("#return");
  assert.match(await said(page), /black dot/);
});

test("a what-if is practised, and followed link by link to its dead end", async () => {
  const page = await visit("/new?technique=what-if&seed=1", SHORT_PHONE);
  await showStep(page);
  await button(page, "Follow the chain").click();
  assert.match(await said(page), /Suppose r.c. is/);
  while (!/So r.c. is not/.test(await said(page))) await button(page, "Next").click();
  assert.match(await said(page), /no digit is left|no place left/);
  await key(page, "apply").click();
  await page.getByText("Another one").first().waitFor();
});

test("the walkthrough draws the puzzle's own marks under each step", async () => {
  const page = await visit(`${VARIANTS.killer.path}/steps#step-6`, SHORT_PHONE);
  const drawing = await page.locator(".steps li:visible use").first().boundingBox();
  const picture = await page.locator(".steps li:visible svg.step").first().boundingBox();
  assert.ok(drawing.width > 0.9 * picture.width && drawing.width < picture.width);
  await audit(page);
});
