// Today's routes and commands, against the answers recorded from each release.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { binary, root } from "../support/process.js";
import { startServer } from "../support/server.js";
import { corrected } from "./corrections.js";
import { askProgram, askServer, ORIGIN, SETTINGS } from "./questions.js";

const FOLDER = `${root}/tests/release/answers`;

/** `now` without the fields that `then` lacks, since a release may add some. */
function within(now, then) {
  if (!now || !then || typeof then !== "object") return now;
  if (Array.isArray(now)) return now.map((item, index) => within(item, then[index]));
  return Object.fromEntries(Object.keys(then).map((key) => [key, within(now[key], then[key])]));
}

function assertKept(now, then, question) {
  assert.deepEqual({ question, ...within(now, then) }, { question, ...then });
}

for (const file of readdirSync(FOLDER)) {
  const lines = readFileSync(`${FOLDER}/${file}`, "utf8").trim().split("\n");
  const recorded = lines.map((line) => JSON.parse(line));

  test(`routes answer as in ${file}`, async (t) => {
    const server = await startServer(["--origin", ORIGIN], SETTINGS);
    t.after(server.stop);
    for (const { path, answer } of recorded.filter(({ path }) => path)) {
      assertKept(await askServer(server.origin, path), answer, path);
    }
  });

  test(`commands answer as in ${file}`, (t) => {
    const [program, scratch] = [binary("sudolink"), mkdtempSync(`${tmpdir()}/sudolink-`)];
    t.after(() => rmSync(scratch, { recursive: true }));
    for (const { command, answer } of recorded.filter(({ command }) => command)) {
      assertKept(askProgram(program, command, scratch), corrected(command, answer), command);
    }
  });
}
