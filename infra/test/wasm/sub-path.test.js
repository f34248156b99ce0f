// A visit to a site under a path, on a static host and on `serve` behind both kinds of proxy.

import assert from "node:assert/strict";
import { afterEach, describe, test } from "node:test";
import { frameOf, startBlog } from "../../../tests/support/blog.js";
import { send, verdict } from "../../../tests/support/form.js";
import { startCache } from "../../../tests/support/nginx.js";
import { freePort } from "../../../tests/support/ports.js";
import { binary, root, start } from "../../../tests/support/process.js";
import { CAPTION, CHAINS, HARD } from "../../../tests/support/puzzles.js";
import { startStaticHost } from "../../../tests/support/static-host.js";
import { enter, openDialog, PHONE, shown, visitors } from "../../../tests/support/visitor.js";
import { writeFolder } from "../../lib/folders/modules.ts";
import { hostFiles } from "../../lib/folders/static.ts";
import { ready, takeHint } from "../support/playing.js";
import { scratchFolder } from "../support/scratch.js";

const BASE = "/Games/sudoku";
const GAME = `/${HARD.token}/${CAPTION}`;

async function staticHost() {
  const folder = scratchFolder();
  const host = await startStaticHost(folder, BASE);
  writeFolder(folder, hostFiles({ variables: { SUDOLINK_ORIGIN: `${host.origin}${BASE}/` } }));
  return host;
}

/** With a slash as its `ending`, nginx strips the base. */
const proxy = (ending) => async () => {
  const port = await freePort();
  const nginx = await startCache(`http://127.0.0.1:${port}${ending}`, { location: `${BASE}/` });
  const options = ["--port", `${port}`, "--origin", nginx.origin + BASE];
  const server = start(binary("sudolink"), ["serve", ...options]);
  await server.waitFor("an example link", () => server.lines.join().includes("http"));
  return { origin: nginx.origin, stop: () => Promise.all([nginx.stop(), server.stop()]) };
};

const link = (page, name) => page.getByRole("link", { name }).first();

function visits(startHost) {
  const host = visitors({}, startHost);
  const url = (route) => host.origin() + BASE + route;
  const strays = [];
  afterEach(() => assert.deepEqual(strays.splice(0), []));

  async function visit(address, options) {
    const page = await host.visit("about:blank", { expected: /404/, ...options });
    page.context().on("request", (request) => {
      const { origin, pathname } = new URL(request.url());
      if (origin === host.origin() && !`${pathname}/`.startsWith(`${BASE}/`)) strays.push(pathname);
    });
    await page.goto(address);
    return page;
  }

  async function assertStoresNoBase(page) {
    const stored = await page.evaluate(() =>
      [localStorage, sessionStorage].flatMap((storage) => Object.values(storage)).join(),
    );
    assert.ok(stored.includes(HARD.token) && !stored.includes(BASE), stored);
  }

  test("a game survives a reload and a lesson, is shared, and is on the home page", async () => {
    const page = await visit(url(`${GAME}).`));
    await ready(page);
    await enter(page, 1, HARD.solution[1]);
    await page.reload();
    await ready(page);
    await takeHint(page);
    await page.click("#panel strong a");
    await page.waitForSelector("#return");
    await assertStoresNoBase(page);
    await page.click("#return");
    await page.waitForSelector("#picture svg");

    await openDialog(page, "share");
    assert.equal(await page.inputValue("#link"), url(GAME));
    assert.ok((await page.inputValue("#mine")).startsWith(url(`${GAME}/at/`)));
    await page.$eval("#share .pictures img", (code) => code.decode());
    await page.keyboard.press("Escape");
    await page.click(".top .brand");
    await page.click("#unfinished .games a");
    await ready(page);
    assert.equal(page.url(), url(GAME));
    assert.equal((await shown(page))[1], HARD.solution[1]);
  });

  test("the form makes a link from one of the site's own, and from a picture", async () => {
    const page = await visit(url("/"));
    await page.fill("#text", url(GAME));
    await verdict(page, "Hard 3.6");
    await send(page);
    await page.waitForSelector("#ready");
    assert.equal(await page.inputValue("#link"), url(GAME));

    const other = await visit(url("/"), PHONE);
    await other.waitForSelector("#camera");
    await other.waitForLoadState();
    await other.setInputFiles("#file", `${root}/docs/images/card.png`);
    await verdict(other, "Master 7.2");
    assert.ok((await other.inputValue("#made")).startsWith(url("/S")));
  });

  test("the home page guesses the language, switches it and leads to today's puzzle", async () => {
    const page = await visit(url(""), { locale: "ja-JP" });
    await page.waitForSelector("html[lang=ja] .today time[datetime]");
    assert.equal(page.url(), url("/ja"));
    await page.click(".languages summary");
    await page.click(".languages a[lang=en]");
    await page.waitForSelector("html[lang=en] .today time[datetime]");
    await page.click(".today .primary");
    await ready(page);
    await page.clock.setFixedTime(new Date("2031-03-01T12:00:00Z"));
    await page.goto(url("/daily/easy"));
    await ready(page);
    assert.match(await page.title(), /2031-03-0/);
  });

  test("a set leads from puzzle to puzzle and back", async () => {
    const set = url(`/set/${HARD.token}/${CHAINS.token}`);
    const page = await visit(set);
    await page.waitForFunction(() => localStorage["sudolink:sets"]);
    await assertStoresNoBase(page);
    await page.click(".tiles a");
    await link(page, "Next in the set").click();
    await page.waitForURL(url(`/${CHAINS.token}`));
    await link(page, "Back to the set").click();
    await page.waitForURL(set);
  });

  test("an embed gives a hint in a sandboxed frame", async (t) => {
    const blog = await startBlog();
    t.after(blog.stop);
    const page = await visit(blog.post(frameOf(url(GAME), { sandbox: "allow-scripts" })));
    await page.locator("iframe").scrollIntoViewIfNeeded();
    await ready(page.frames()[1]);
    await takeHint(page.frames()[1]);
  });

  return { visit, url };
}

describe("on a static host", () => {
  const { visit, url } = visits(staticHost);

  test("the script that stands in for a failed server finds its files", async () => {
    const page = await visit(url(GAME));
    await ready(page);
    await page.evaluate(() => delete globalThis.askLocally);
    await takeHint(page);
    assert.ok(await page.evaluate(() => Boolean(globalThis.askLocally)));
  });
});
describe("behind a proxy that passes the path on", () => void visits(proxy("")));
describe("behind a proxy that strips the path", () => void visits(proxy("/")));
