// The site's headers, as a real cache obeys them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { request } from "../support/http.js";
import { startCache } from "../support/nginx.js";
import { startServer } from "../support/server.js";

const LINK = "/SAAgAdElASApAhrEeuAm-tVse4gb_A";
const GRID = "400000000000051302000400700803000000040080000000507009000000100005609074000100096";
const timeout = 120_000;

const FIRST_VISITORS = {
  "a language and a theme": {
    query: "?lang=ko&theme=dark&font=hand&text=1",
    headers: { "accept-language": "ko", cookie: "lang=ko", "sec-ch-prefers-color-scheme": "dark" },
  },
  "another host": {
    query: "?url=https://visitor.example&format=xml&maxwidth=1",
    headers: {
      host: "visitor.example",
      origin: "https://visitor.example",
      referer: "https://visitor.example/",
      forwarded: "host=visitor.example",
      "x-forwarded-host": "visitor.example",
      "x-forwarded-proto": "https",
      "x-original-url": "/ko",
      "x-sudolink-origin": "https://visitor.example",
    },
  },
  "another type": { headers: { accept: "image/webp", "user-agent": "Twitterbot" } },
  "a part": { headers: { range: "bytes=0-9", "x-http-method-override": "HEAD" } },
  "a condition": { headers: { "if-none-match": "*" } },
  "the headers alone": { method: "HEAD" },
};

/** Starts a server and a cache of it, and lists a path of each kind that may be kept. */
async function useCache(t) {
  const server = await startServer();
  t.after(server.stop);
  const cache = await startCache(server.origin);
  t.after(cache.stop);

  const page = (await request(server.origin, LINK)).text;
  const below = "edit embed print oembed.json qr.svg solution steps at/zzf at/zzf/hint.json";
  const paths = [
    ...["/", "/ja", "/robots.txt", `/${GRID}`, `${LINK}).`, LINK.slice(0, 12)],
    ...["", ".png", ".svg", ".txt", ".json"].map((ending) => LINK + ending),
    ...below.split(" ").map((view) => `${LINK}/${view}`),
    page.match(/\/assets\/[^"]+/)[0],
    LINK + page.match(/\/card-\w+\.png/)[0],
  ];
  return { server, paths, get: (path, options) => request(cache.origin, path, options) };
}

/** What the site chose, without the headers that belong to one connection. */
function content({ status, headers, body }) {
  const ofTheHop = /^(connection|date|keep-alive|server|x-cache|accept-ranges)$/;
  const kept = Object.entries(headers).filter(([name]) => !ofTheHop.test(name));
  return { status, headers: Object.fromEntries(kept), body };
}

test("a second request is a hit, also once the origin has died", { timeout }, async (t) => {
  const { server, paths, get } = await useCache(t);
  const answers = new Map();
  for (const path of paths) {
    const first = await get(path);
    assert.equal(first.headers["x-cache"], "MISS", path);
    assert.equal((await get(path)).headers["x-cache"], "HIT", path);
    answers.set(path, content(first));
  }
  const headers = { "if-none-match": answers.get(LINK).headers.etag };
  assert.equal((await get(LINK, { headers })).status, 304);

  await server.stop();
  assert.equal((await get("/fr")).status, 502);
  for (const [path, answer] of answers) assert.deepEqual(content(await get(path)), answer, path);
});

for (const [wish, { query = "", ...options }] of Object.entries(FIRST_VISITORS)) {
  test(`a visitor who asks for ${wish} changes nothing for the next`, { timeout }, async (t) => {
    const { server, paths, get } = await useCache(t);
    for (const path of paths) {
      await get(path + query, options);
      const next = await get(path);
      assert.equal(next.headers["x-cache"], "HIT", path);
      assert.deepEqual(content(next), content(await request(server.origin, path)), path);
    }
  });
}

test("compressed and plain answers are kept apart", { timeout }, async (t) => {
  const { server, paths, get } = await useCache(t);
  const wishes = [{ headers: { "accept-encoding": "gzip, br" } }, {}];
  for (const path of paths) {
    for (const wish of wishes) await get(path, wish);
    for (const wish of wishes) {
      const next = await get(path, wish);
      assert.equal(next.headers["x-cache"], "HIT", path);
      assert.deepEqual(content(next), content(await request(server.origin, path, wish)), path);
    }
  }
});

test("nothing that a form sends is kept", { timeout }, async (t) => {
  const { get } = await useCache(t);
  for (const [query, status] of [
    [`text=${GRID}`, 303],
    ["text=private", 422],
    [`text=${GRID}&preview`, 200],
    ["", 200],
  ]) {
    const answer = await get(`/new?${query}`);
    assert.deepEqual([answer.status, answer.headers["x-cache"]], [status, "MISS"], query);
  }
});
