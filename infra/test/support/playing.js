// What a visitor does, wherever the page came from.

import assert from "node:assert/strict";
import { blanks, cell, enter, press, said, shown } from "../../../tests/support/visitor.js";

export const ready = (page) => page.waitForSelector("[role=grid]");

/** Goes through a hint to its picture, and gives its words. */
export async function takeHint(page) {
  await press(page, "hint");
  const words = [await said(page)];
  for (const label of ["Tell me more", "Show the step"]) {
    await page.getByRole("button", { name: label }).click();
    words.push(await said(page));
  }
  await page.waitForSelector("#picture svg");
  return words;
}

export async function finish(page, puzzle) {
  const digits = await shown(page);
  for (const index of blanks({ grid: digits })) await enter(page, index, puzzle.solution[index]);
  await page.waitForSelector(".solved");
  assert.equal(await cell(page, 80).innerText(), puzzle.solution[80]);
}
