// Today's routes and commands, against the recorded answers. `npm run record` rewrites those.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ANSWERS, askAll } from "./questions.js";

test("routes and commands give the recorded answers", async () => {
  const recorded = readFileSync(ANSWERS, "utf8").trim().split("\n");
  const lines = await askAll();
  for (const [index, line] of lines.entries()) {
    assert.deepEqual(JSON.parse(line), JSON.parse(recorded[index] ?? "null"));
  }
  assert.equal(lines.length, recorded.length);
});
