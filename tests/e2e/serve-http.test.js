// What `sudolink serve` adds to the site's answers: compression, a log and a health route.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { request } from "../support/http.js";
import { startServer } from "../support/server.js";

const LINK = "/SAAgAdElASApAhrEeuAm-tVse4gb_A";
const GZIP = { "accept-encoding": "gzip" };

let server;
before(async () => (server = await startServer()));
after(() => server?.stop());

const get = (path, headers, method) => request(server.origin, path, { headers, method });
const assets = async () => (await get(LINK)).text.match(/\/assets\/[^"]+/g);
const withoutDate = ({ headers }) => ({ ...headers, date: undefined });

test("text is compressed for a client that asks, and unpacks to the same bytes", async () => {
  const code = (await assets()).filter((path) => /\.(css|js)$/.test(path));
  assert.ok(code.length >= 2);
  const views = ["", ".svg", ".json", ".txt", "/steps"].map((view) => LINK + view);
  for (const path of [...views, ...code, "/no/such/page"]) {
    const [plain, packed] = [await get(path), await get(path, GZIP)];
    assert.equal(plain.headers["content-encoding"], undefined, path);
    assert.equal(packed.headers["content-encoding"], "gzip", path);
    assert.equal(packed.status, plain.status);
    assert.deepEqual(gunzipSync(packed.body), plain.body);
    for (const { headers, body } of [plain, packed]) {
      assert.equal(headers.vary, "Accept-Encoding");
      assert.equal(Number(headers["content-length"]), body.length);
    }
  }
});

test("pictures are left alone", async () => {
  for (const path of [`${LINK}.png`, "/favicon.ico"]) {
    const { status, headers } = await get(path, GZIP);
    assert.deepEqual(
      [status, headers["content-encoding"], headers.vary],
      [200, undefined, undefined],
    );
    assert.match(headers.etag, /^"/);
  }
});

test("Accept-Encoding is read with its weights", async () => {
  const coding = async (value) =>
    (await get(LINK, { "accept-encoding": value })).headers["content-encoding"];
  const taken = ["br, GZip", "*", "x-gzip", "gzip ; Q=0.001", "*;q=0, gzip", ["br", "gzip"]];
  for (const value of taken) assert.equal(await coding(value), "gzip", value);
  const refused = ["", "br", "gzipped", "gzip;q=0", "gzip; q=0.000", "*, gzip;q=0", "*;q=0"];
  for (const value of [...refused, "gzip;q=0.5, identity", "gzip;q=maybe"]) {
    assert.equal(await coding(value), undefined, value);
  }
});

test("HEAD gives the headers of GET", async () => {
  for (const headers of [{}, GZIP]) {
    for (const path of [LINK, `${LINK}.png`, "/healthz"]) {
      const head = await get(path, headers, "HEAD");
      assert.deepEqual(withoutDate(head), withoutDate(await get(path, headers)));
    }
  }
});

test("a compressed answer has a weak tag, and either tag gives a 304", async () => {
  const [strong, weak] = [(await get(LINK)).headers.etag, (await get(LINK, GZIP)).headers.etag];
  assert.equal(weak, `W/${strong}`);
  for (const known of [strong, weak]) {
    for (const [asked, tag] of [
      [{}, strong],
      [GZIP, weak],
    ]) {
      const { status, headers } = await get(LINK, { ...asked, "if-none-match": known });
      assert.deepEqual([status, headers.etag, headers.vary], [304, tag, "Accept-Encoding"]);
      assert.deepEqual(
        [headers["content-encoding"], headers["content-length"]],
        [undefined, undefined],
      );
    }
  }
});

test("the health route is never cached, and takes only GET and HEAD", async () => {
  const { status, headers, text } = await get("/healthz?probe", { "if-none-match": "*" });
  assert.deepEqual([status, text, headers["cache-control"]], [200, "ok\n", "no-store"]);
  assert.equal((await get("/healthz", {}, "POST")).status, 405);
});

/** What a server prints after its example link, when it gets these requests and then stops. */
async function printed(t, args, requests) {
  const own = await startServer(args);
  t.after(own.stop);
  const sizes = [];
  for (const [path, options] of requests) {
    sizes.push((await request(own.origin, path, options)).body.length);
  }
  assert.equal(await own.signal("SIGTERM"), 0);
  return { lines: own.lines.slice(1), sizes };
}

test("there is no log unless it is asked for", async (t) => {
  assert.deepEqual((await printed(t, [], [[LINK], ["/healthz"]])).lines, []);
});

test("--log prints the function's line, with no text of the visitor's", async (t) => {
  const { lines, sizes } = await printed(
    t,
    ["--log"],
    [
      [`${LINK}?alice`, { headers: { ...GZIP, "user-agent": "alice" } }],
      [`${LINK}.png`, { method: "HEAD" }],
      ["/alice"],
      ["/", { method: "ALICE" }],
      ["/healthz"],
    ],
  );
  assert.deepEqual(
    lines.map((line) => line.replace(/"duration_us":\d+}$/, "…")),
    [
      `{"route":"page","method":"GET","status":200,"bytes":${sizes[0]},…`,
      `{"route":"card","method":"HEAD","status":200,"bytes":0,…`,
      `{"route":"missing","method":"GET","status":404,"bytes":${sizes[2]},…`,
      `{"route":"method","method":"OTHER","status":405,"bytes":${sizes[3]},…`,
      `{"route":"health","method":"GET","status":200,"bytes":3,…`,
    ],
  );
});
