// The two release binaries, the foreign one under qemu, must answer byte for byte alike.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";
import { runtimeVariables } from "../../../tests/support/lambda.js";
import { CAPTION } from "../../../tests/support/puzzles.js";
import { root, start } from "../../../tests/support/process.js";

const rows = (name) =>
  readFileSync(path.join(root, "tests/data", name), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
const spread = (list, count) => list.filter((_, i) => i % Math.ceil(list.length / count) === 0);

function command(architecture) {
  const binary = path.join(root, "infra/dist", architecture, "bootstrap");
  const cpu = architecture === "arm64" ? "aarch64" : "x86_64";
  if (architecture === (process.arch === "x64" ? "x86_64" : process.arch)) return [binary, []];
  return [`qemu-${cpu}-static`, ["-L", `/usr/${cpu}-linux-gnu`, binary]];
}

/** Plays Lambda's runtime API to one binary. Gives a function from a path to the reply. */
async function startFunction(t, architecture) {
  let deliver, replied;
  const api = createServer(async (request, response) => {
    if (request.method === "POST") {
      replied = await json(request);
      return response.writeHead(202).end();
    }
    deliver = (event) => {
      response.setHeader("lambda-runtime-aws-request-id", "1");
      response.setHeader("lambda-runtime-deadline-ms", Date.now() + 60_000);
      response.end(JSON.stringify(event));
    };
  }).listen(0, "127.0.0.1");
  await once(api, "listening");
  const variables = runtimeVariables(`http://127.0.0.1:${api.address().port}`);
  const { waitFor, stop } = start(...command(architecture), variables);
  t.after(() => stop().then(() => api.close()));

  return async (rawPath) => {
    const send = await waitFor("a request for an event", () => deliver);
    deliver = replied = undefined;
    send({ rawPath, requestContext: { http: { method: "GET" } } });
    return waitFor(`a reply to ${rawPath}`, () => replied);
  };
}

test("arm64 gives the same pages and cards as x86_64", async (t) => {
  const x86 = await startFunction(t, "x86_64");
  const arm = await startFunction(t, "arm64");

  // Links in many looks, then puzzles of every rating, then grids of every verdict.
  const readable = rows("links.tsv").filter(([, grid]) => grid !== "ERROR");
  const links = spread(readable, 20).map(([token]) => `/${token}`);
  for (const [grid] of [...spread(rows("ratings.tsv"), 20), ...spread(rows("verdicts.tsv"), 20)]) {
    links.push((await x86(`/${grid}`)).headers.location);
  }
  links.push(`${links.at(-1)}/${CAPTION}`);

  for (const path of links.flatMap((link) => [link, `${link}.png`])) {
    const [expected, found] = await Promise.all([x86(path), arm(path)]);
    assert.equal(expected.statusCode, 200, path);
    assert.deepEqual(found, expected, path);
  }
});

test("each function's zip is under 9 MB", (t) => {
  for (const architecture of ["x86_64", "arm64"]) {
    const binary = readFileSync(path.join(root, "infra/dist", architecture, "bootstrap"));
    const { length } = deflateRawSync(binary);
    t.diagnostic(`${architecture}: ${length} bytes`);
    assert.ok(length < 9_000_000, architecture);
  }
});
