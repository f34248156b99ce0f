import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bound, FLOODS, simulate } from "../costs/floods.ts";
import { dollars } from "../costs/markdown.ts";
import { monthly } from "../costs/views.ts";
import { DEFAULT_ALLOWANCE_USD } from "../lib/allowance.ts";

const cwd = new URL("..", import.meta.url);
const read = (name) => readFileSync(new URL(`../${name}`, cwd), "utf8");

test("the docs hold the tables that the script prints", () => {
  const docs = ["running/costs", "running/fuse", "developing/cost-model"]
    .map((page) => read(`docs/${page}.md`))
    .join("");
  const printed = execFileSync("npm", ["run", "--silent", "costs"], { cwd, encoding: "utf8" });
  for (const table of printed.trim().split("\n\n")) assert.ok(docs.includes(table), table);
});

test("a million views a month come to $0.00", () => {
  assert.equal(dollars(monthly("lambda", { views: 1e6 })), "$0.00");
});

const DEFAULT = {
  architecture: "arm64",
  allowanceUsd: DEFAULT_ALLOWANCE_USD,
  regions: 1,
  quota: 1000,
};

const FULL_FORCE = [Infinity, Infinity];

/** Spells of silence, creeping and full force, of any length. */
function randomFlood(seed) {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  let [until, kind] = [0, 0];
  return ({ minute, alarmLeft, dayLeft, monthLeft }) => {
    if (minute >= until) [until, kind] = [minute + 3000 ** random(), Math.floor(random() * 4)];
    const creep = Math.min(dayLeft, monthLeft) * 0.499;
    return [[0, 0], alarmLeft.map((usd) => usd * 0.999), [creep, creep], FULL_FORCE][kind];
  };
}

function worst(deployment) {
  const floods = [
    ...Object.values(FLOODS).map((flood) => flood()),
    ...Array.from({ length: 5 }, (_, index) => randomFlood(1_000_003 * (index + 1))),
  ];
  return Math.max(...floods.map((flood) => simulate({ ...DEFAULT, ...deployment }, flood).usd));
}

test("no flood makes a month of Lambda and logs cost over $5, in any account", () => {
  for (const architecture of ["arm64", "x86_64"]) {
    const most = bound(architecture, DEFAULT_ALLOWANCE_USD);
    assert.ok(most <= 5, `${most}`);
    for (const regions of [1, 2]) {
      for (const quota of [10, 50, 119, 139, 1000]) {
        const usd = worst({ architecture, regions, quota });
        assert.ok(usd <= most, `${architecture}, ${regions} regions, quota ${quota}: ${usd}`);
      }
    }
  }
});

test("a cent more a day would not hold", () => {
  assert.ok(worst({ architecture: "x86_64", allowanceUsd: DEFAULT_ALLOWANCE_USD + 0.01 }) > 5);
});

test("use within the allowance is never cut off, and one flood costs about a day", () => {
  const steady = () => [0.8, 0.19].map((share) => (DEFAULT_ALLOWANCE_USD * share) / 1440);
  assert.equal(simulate(DEFAULT, steady).offMinutes, 0);
  const { offMinutes } = simulate(DEFAULT, ({ minute }) => (minute < 600 ? FULL_FORCE : [0, 0]));
  assert.ok(offMinutes > 23 * 60 && offMinutes < 26 * 60, `${offMinutes}`);
});
