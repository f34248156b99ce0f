// Crowds a built `sudolink serve` on loopback, and prints its peak resident memory under each load.
// Usage: node tests/stress/memory.js BINARY [--seconds N] [--clients N] [--only TEXT]
//        [--ulimit='-v 524288']

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import { request } from "../support/http.js";
import { start } from "../support/process.js";
import { PAST_THE_LIMIT, PUBLISHED } from "../support/puzzles.js";

const MOST_MB = 256;
const USUAL = "/SAAgAdElASApAhrEeuAm-tVse4gb_A";
const HARDEST = `/${PAST_THE_LIMIT.token}`;
const LARGEST = `/${PUBLISHED.token}/steps`;
/** Over 200 KB, and quicker to make than the hardest puzzle's. */
const LARGE = "/Ah3hhVCAlI0BUBUVN1BmKpijsLHFCgA/steps/1";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: "string", default: "15" },
    clients: { type: "string", default: "4000" },
    only: { type: "string", default: "" },
    ulimit: { type: "string" },
  },
});
assert.equal(positionals.length, 1, "name the built sudolink");

async function startLimitedServer() {
  const script = `${values.ulimit ? `ulimit ${values.ulimit} && ` : ""}exec "$0" serve --port 0`;
  const server = start("bash", ["-c", script, path.resolve(positionals[0])]);
  const example = await server.waitFor("an example link", () => server.lines[0]);
  return { ...server, origin: new URL(example).origin };
}

const asking = (page, headers = "") => `GET ${page} HTTP/1.1\r\nHost: a\r\n${headers}\r\n`;
const closing = (page) => asking(page, "Accept-Encoding: gzip\r\nConnection: close\r\n");
const padding = `X: ${"a".repeat(72_000)}\r\n`;

/** What each client sends, and how it reads. */
const kinds = {
  boards: { send: closing(`${USUAL}/board.png`), reads: "all" },
  "hardest pages": { send: closing(`${HARDEST}/steps`), reads: "all" },
  "hardest forms": { send: closing(`/new?preview&text=${HARDEST.slice(1)}`), reads: "all" },
  "large pages, never read": { send: asking(LARGE).repeat(3), reads: "nothing" },
  "large pages, a byte a second": { send: asking(LARGE).repeat(3), reads: "a byte a second" },
  "the largest pages, never read": { send: asking(LARGEST).repeat(3), reads: "nothing" },
  "pipelined, never read": { send: asking(`${USUAL}/steps`).repeat(1_000), reads: "nothing" },
  idle: { send: "", reads: "all" },
  "huge heads, unfinished": { send: `GET / HTTP/1.1\r\n${padding}`, reads: "all" },
  "huge heads, for pages never read": { send: asking(LARGE, padding).repeat(3), reads: "nothing" },
  "huge heads, for boards": { send: asking(`${USUAL}/board.png`, padding), reads: "all" },
};
const loads = Object.entries(kinds).map(([name, kind]) => [name, [[kind]]]);
loads.push(["all at once", [Object.values(kinds)]]);
// What one load leaves in the heap may be of no use to the next.
loads.push(["each in turn", Object.values(kinds).map((kind) => [kind])]);

/** An ordinary visitor, who asks for a page on a new connection ten times a second. */
async function visit(origin) {
  const [visits, end] = [[], Date.now() + 1_000 * values.seconds];
  while (Date.now() < end) {
    const [began, signal] = [performance.now(), AbortSignal.timeout(30_000)];
    const response = await request(origin, USUAL, { signal }).catch(() => {});
    visits.push({ status: response?.status, wait: Math.round(performance.now() - began) });
    await sleep(100);
  }
  return visits;
}

/** Sends each of the `rounds` of clients in turn to one server. */
async function measure(rounds) {
  const server = await startLimitedServer();
  const [port, clients, visits] = [new URL(server.origin).port, Number(values.clients), []];
  for (const mix of rounds) {
    const workerData = { port, clients, mix };
    const crowd = new Worker(new URL("crowd.js", import.meta.url), { workerData });
    await once(crowd, "online");
    visits.push(...(await visit(server.origin)));
    await crowd.terminate();
  }
  const status = readFileSync(`/proc/${server.pid}/status`, "utf8");
  assert.equal(await server.signal("SIGTERM"), 0);
  const waits = visits.map(({ wait }) => wait).sort((a, b) => a - b);
  return {
    "peak MB": Math.round((status.match(/VmHWM:\s*(\d+)/)[1] * 1024) / 1e6),
    visits: visits.length,
    failed: visits.filter(({ status }) => status !== 200).length,
    "median ms": waits[waits.length >> 1],
    "longest ms": waits.at(-1),
  };
}

const results = {};
for (const [name, rounds] of loads.filter(([name]) => name.includes(values.only))) {
  results[name] = await measure(rounds);
}
console.table(results);
for (const [name, result] of Object.entries(results)) {
  assert.ok(result["peak MB"] < MOST_MB && result.failed === 0, name);
}
