// The smoke test, against the local server: directly, and through a proxy that plays a faulty CDN.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { request } from "../../tests/support/http.js";
import { startServer } from "../../tests/support/server.js";
import { FALLBACK_PAGE, ORIGIN_HEADER } from "../lib/constants.ts";
import { smokeChecks } from "../smoke/checks.ts";

const FALLBACK = "the fallback is in place";
const UNCACHED = "the form and the feed are compressed";
const ASSETS = "an embed may load the assets";

let server;
before(async () => (server = await startServer()));
after(() => server?.stop());

const smoke = (...args) =>
  new Promise((resolve) => {
    const cwd = new URL("..", import.meta.url);
    execFile("npm", ["run", "--silent", "smoke", "--", ...args], { cwd }, (error, out, errors) =>
      resolve({ status: error?.code ?? 0, output: out + errors }),
    );
  });

const acceptsGzip = ({ headers }) => /gzip/.test(headers["accept-encoding"]);

const BUCKET = {
  [FALLBACK_PAGE]:
    '<!doctype html><html data-fallback lang="en"><link href="/static/1a/site.wasm">',
  "/static/device.js": 'export * from "./1a/device.js";\n',
  "/static/1a/site.wasm": "\0asm",
  "/static/1a/device.js": "",
};

/** Rating the smoke test's puzzle is slow, so each answer is fetched once. */
const known = new Map();

/** What CloudFront gets from the bucket or the function, with its policy's CORS header. */
async function fromOrigin({ url, method, headers }) {
  let response;
  if (url in BUCKET) {
    response = { status: 200, headers: {}, body: BUCKET[url] };
  } else {
    const key = [method, url, headers["if-none-match"]].join();
    // Like the function, the origin leaves compression to the CDN.
    const options = { method, headers: { ...headers, "accept-encoding": "identity" } };
    if (!known.has(key)) known.set(key, await request(server.origin, url, options));
    response = { ...known.get(key), headers: { ...known.get(key).headers } };
  }
  delete response.headers["content-length"];
  delete response.headers["access-control-allow-origin"];
  if (headers.origin) response.headers["access-control-allow-origin"] = "*";
  return response;
}

/** Starts a CDN in which `ask` alters each request, and `answer` each response. Gives its origin. */
async function useCdn(
  t,
  { ask = () => {}, answer = () => {}, compresses = acceptsGzip, pack = (body) => gzipSync(body) },
) {
  const proxy = createServer(async (incoming, outgoing) => {
    ask(incoming);
    const response = await fromOrigin(incoming);
    response.headers["x-cache"] = "Hit from cloudfront";
    answer(response, incoming);
    if (
      response.body.length >= 1_000 &&
      /^text|atom/.test(response.headers["content-type"]) &&
      compresses(incoming)
    ) {
      response.headers["content-encoding"] = "gzip";
      response.body = pack(response.body, incoming);
    }
    outgoing.writeHead(response.status, response.headers).end(response.body);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  t.after(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}`;
}

/** The message of each check that fails through such a CDN. */
async function complaints(t, faults) {
  const found = {};
  for (const [name, check] of Object.entries(smokeChecks(await useCdn(t, faults), server.origin))) {
    await check().catch((error) => (found[name] = error.message));
  }
  return found;
}

const failures = async (t, faults) => Object.keys(await complaints(t, faults));

const rewriting = (change) => ({ ask: (incoming) => (incoming.url = change(incoming.url)) });
const refusing = (pattern) => ({
  answer: (response, { url }) =>
    pattern.test(url) && Object.assign(response, { status: 403, body: "" }),
});
const withoutCors = (pattern) => ({
  answer: ({ headers }, { url }) =>
    pattern.test(url) && delete headers["access-control-allow-origin"],
});
const fallingBack = (pattern, root = '<html data-fallback lang="en">') => ({
  answer(response, { url }) {
    const headers = { "content-type": "text/html", "x-cache": "Error from cloudfront" };
    const body = `<!doctype html>${root}</html>`;
    if (pattern.test(url)) Object.assign(response, { status: 200, headers, body });
  },
});

test("the local server passes", async () => {
  const { status, output } = await smoke(server.origin);
  assert.equal(status, 0, output);
  assert.equal(output.match(/^ok/gm).length, 22);
  assert.match(output, /^skip .*no CDN/m);
  assert.equal(output.match(/^skip .*CloudFront did not answer/gm).length, 2);
});

test("a sound CDN passes", async (t) => {
  const { status, output } = await smoke(await useCdn(t, {}), server.origin);
  assert.equal(status, 0, output);
  assert.doesNotMatch(output, /^skip/m);
});

test("a CDN that drops the query and If-None-Match fails", async (t) => {
  const ask = (incoming) => {
    incoming.url = incoming.url.split("?")[0];
    delete incoming.headers["if-none-match"];
  };
  assert.deepEqual(await failures(t, { ask }), [
    "304 for a known page",
    "the form makes links",
    "a form with 81 fields of one name",
    "a form sent to /new/",
    "a form with an asterisk",
    "a form with a field that has no value",
    "a form over 2,048 bytes",
  ]);
});

test("a CDN that never caches, drops a header and believes the viewer fails", async (t) => {
  const answer = (response, { headers }) => {
    response.headers["x-cache"] = "Miss from cloudfront";
    delete response.headers["strict-transport-security"];
    const forged = headers[ORIGIN_HEADER];
    if (forged) response.body = response.text.replaceAll(server.origin, forged);
  };
  assert.deepEqual(await failures(t, { answer }), [
    "a viewer cannot choose the origin",
    "CloudFront caches by path alone",
    "security headers",
  ]);
});

const reorderingFields = (change) =>
  rewriting((url) => url.replace(/(?<=\?).*/, (query) => change(query.split("&")).join("&")));
const cuttingThePage = (body, { url }) =>
  gzipSync(url.endsWith("/edit") ? body.subarray(0, 900) : body);

for (const [fault, faults, ...checks] of [
  ["refuses escaped UTF-8", refusing(/%E3/), "a path with Japanese text"],
  ["refuses an escaped space", refusing(/%20/), "a path with a space"],
  ["refuses a tilde", refusing(/~/), "a path with a tilde"],
  ["refuses a tilde that is not cached", refusing(/~.*png/), "a path with a tilde"],
  ["refuses an escaped tilde", refusing(/%7E/), "a path with an escaped tilde"],
  ["refuses an asterisk", refusing(/\*/), "a path with an asterisk", "a form with an asterisk"],
  [
    "escapes a query's asterisk twice",
    rewriting((url) => url.replace(/\?.*/, (query) => query.replaceAll("*", "%252A"))),
    "a form with an asterisk",
  ],
  [
    "sorts a query",
    reorderingFields((fields) => fields.sort()),
    "a form with 81 fields of one name",
  ],
  [
    "drops empty fields",
    reorderingFields((fields) => fields.filter((it) => !it.endsWith("="))),
    "a form with 81 fields of one name",
  ],
  [
    "drops fields without a value",
    rewriting((url) => url.replace("&preview", "")),
    "a form with a field that has no value",
  ],
  ["blocks a long query", refusing(/\?.{2049}/), "a form over 2,048 bytes"],
  ["cuts a long query", rewriting((url) => url.slice(0, 2048)), "a form over 2,048 bytes"],
  ["never compresses", { compresses: () => false }, "compression", UNCACHED],
  [
    "leaves feeds uncompressed",
    { compresses: (it) => acceptsGzip(it) && !/atom/.test(it.url) },
    UNCACHED,
  ],
  ["compresses unasked", { compresses: () => true }, "compression"],
  ["compresses half a page", { pack: cuttingThePage }, "compression"],
  ["lacks the fallback page", refusing(/404\.html/), FALLBACK],
  ["has another page in the fallback's place", fallingBack(/404\.html/, "<html>"), FALLBACK],
  ["lacks the pages' stand-in", refusing(/^\/static\/device/), FALLBACK],
  ["lacks the service worker", refusing(/^\/static-worker/), FALLBACK],
  ["keeps the module from an embed", withoutCors(/\.wasm$/), FALLBACK],
  ["keeps a script from an embed", withoutCors(/^\/assets.*js$/), ASSETS],
]) {
  test(`a CDN that ${fault} fails`, async (t) => {
    assert.deepEqual(await failures(t, faults), checks);
  });
}

test("a blown fuse fails every check but that of the fallback, and is named", async (t) => {
  const cdn = await useCdn(t, fallingBack(/^(?!\/static|\/assets\/)/));
  const { status, output } = await smoke(cdn, server.origin);
  assert.equal(status, 1);
  const named =
    /^FAIL .*the fallback page answered .*function failed.*fuse.*docs\/running\/fuse\.md/;
  const others = output.split("\n").filter((line) => line && !named.test(line));
  assert.deepEqual(others, [`ok    ${FALLBACK}`]);
});

test("the fallback page is recognised when it answers one request alone", async (t) => {
  const found = await complaints(t, fallingBack(/%20/, '<html lang="en" data-fallback="">'));
  assert.deepEqual(Object.keys(found), ["a path with a space"]);
  assert.match(found["a path with a space"], /^the fallback page answered \/\S+%20:/);
});

test("a file that the fallback page stands in for is blamed on the bucket", async (t) => {
  for (const [file, check] of [
    [/^\/static\/device/, FALLBACK],
    [/^\/static\/1a\/device/, FALLBACK],
    [/\.wasm$/, FALLBACK],
    [/\.css$/, ASSETS],
  ]) {
    const found = await complaints(t, fallingBack(file));
    assert.deepEqual(Object.keys(found), [check]);
    assert.match(found[check], /the bucket lacks this file/);
  }
});

test("another CDN need not have the fallback", async (t) => {
  const answer = (response, incoming) => {
    refusing(/^\/static/).answer(response, incoming);
    response.headers["x-cache"] = "Hit";
  };
  assert.deepEqual(await failures(t, { answer }), []);
});

test("pages that name another origin fail", async () => {
  const { status, output } = await smoke(server.origin, "https://sudoku.example");
  assert.equal(status, 1);
  assert.match(output, /FAIL {2}card: the origin of og:image should be https:\/\/sudoku.example/);
});

test("without an origin it shows its usage", async () => {
  for (const args of [[], ["sudoku.example"], ["http://127.0.0.1:9/sudoku"]]) {
    const { status, output } = await smoke(...args);
    assert.equal(status, 2);
    assert.match(output, /^Usage/);
  }
});
