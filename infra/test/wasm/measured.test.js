// The counts and sizes that the cost page goes by, against the running site.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { download, firstView, heaviestLink } from "../../../tests/support/first-view.js";
import { AT_CHAIN } from "../../../tests/support/puzzles.js";
import { PHONE, visitors } from "../../../tests/support/visitor.js";
import { CARD_BYTES, HINT_BYTES, LARGEST, MODULE_BYTES, VIEW } from "../../costs/measured.ts";
import { readScript } from "../../lib/folders/modules.ts";
import { cdnConfig, synth } from "../support/synth.js";

const { visit, origin } = visitors();

/** A stated size is rounded up, by no more than a kilobyte or a twentieth. */
function assertStated(stated, found) {
  const isClose = found <= stated && stated - found <= Math.max(1000, found / 20);
  assert.ok(isClose, `costs/measured.ts says ${stated}, and it is ${found}`);
}

test("a first view, and its card", async () => {
  const page = await visit("/robots.txt", PHONE);
  const { urls, bytes } = await firstView(page, await heaviestLink(origin()), 1);
  const { CacheBehaviors, DefaultCacheBehavior } = cdnConfig(synth({}).Sudolink);
  const behaviorOf = (url) =>
    CacheBehaviors.find(({ PathPattern }) =>
      new RegExp(`^${PathPattern.replace("*", ".*")}$`).test(new URL(url).pathname),
    ) ?? DefaultCacheBehavior;
  const runs = urls.filter((url) => behaviorOf(url).FunctionAssociations);
  assert.deepEqual([urls.length, runs.length], [VIEW.requests, VIEW.viewerRuns]);
  assertStated(VIEW.bytes, bytes);
  const card = await page.getAttribute("[property='og:image']", "content");
  assertStated(CARD_BYTES, (await download(card)).length);
});

test("a hint", async () => {
  assertStated(HINT_BYTES, gzipSync(await download(`${origin()}${AT_CHAIN}/hint.json`)).length);
});

test("the largest answers", async () => {
  assertStated(LARGEST.bytes, (await download(origin() + LARGEST.path)).length);
  assertStated(MODULE_BYTES, readScript("browser.wasm.br").length);
});
