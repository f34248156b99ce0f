import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** Audits the page with each of its menus and dialogs open in turn, and with none. */
export async function auditAll(page) {
  await audit(page);
  for (const opener of await page.locator(":is(.menu > summary, [aria-haspopup]):visible").all()) {
    await opener.click();
    await audit(page);
    await page.keyboard.press("Escape");
    await page.waitForFunction(() => !document.querySelector(".keypad[inert], .digits[inert]"));
  }
}

/** Opens every fold, then asserts that axe finds nothing and that nothing overflows. */
export async function audit(page) {
  await page.evaluate(() =>
    document.querySelectorAll("details:not(.menu)").forEach((fold) => (fold.open = true)),
  );
  // A menu's `toggle` event, on which the keys beneath it become inert, waits in the task queue.
  await page.evaluate(() => new Promise((done) => setTimeout(done)));
  // Text that is fading in has not yet got its contrast.
  await page.evaluate(() =>
    document
      .getAnimations()
      .filter((it) => it.effect.getComputedTiming().endTime < Infinity)
      .forEach((it) => it.finish()),
  );
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const { violations } = await page.evaluate(
    (runOnly) => window.axe.run({ runOnly, preload: false }),
    TAGS,
  );
  const found = violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
  );
  assert.deepEqual(found, [], page.url());
  const overflowing = await page.evaluate(() =>
    [...document.querySelectorAll("html, dialog, .keypad button, .button, .looks a")]
      .filter((element) => element.scrollWidth > element.clientWidth + 1 && element.clientWidth)
      .map((element) => element.outerHTML.slice(0, 80)),
  );
  assert.deepEqual(overflowing, [], page.url());
  assert.equal(await page.evaluate(() => innerWidth), page.viewportSize().width, page.url());
}
