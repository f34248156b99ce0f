import assert from "node:assert/strict";
import { after, test } from "node:test";
import { frameOf, startBlog } from "../support/blog.js";
import { CAPTION, CHAINS, CONFLICT, HARD } from "../support/puzzles.js";
import {
  blanks,
  blockStorage,
  button,
  cell,
  key,
  notes,
  press,
  shown,
  visitors,
} from "../support/visitor.js";

const { visit, origin } = visitors();
const blog = await startBlog();
after(blog.stop);

/** Gives the blog's page, scrolled to the frame, and the frame. */
async function embedded(path, frame, options) {
  const page = await visit(blog.post(frameOf(origin() + path, frame)), options);
  await page.evaluate(() => scrollTo(0, 1520));
  return [page, page.mainFrame().childFrames()[0]];
}

async function write(frame, index, digit) {
  await cell(frame, index).click();
  await frame.click(`[data-digit="${digit}"]`);
}

/** Runs in the frame. Names what scrolls, and what reaches out of the frame or over the board. */
function faults() {
  const box = (it) => it.getBoundingClientRect();
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) => box(it).height > 1);
  const [board, keys] = [".board", ".keypad, .finished #panel, .about"].map((it) =>
    box(all(it)[0]),
  );
  return [
    ...all("html, .words").filter(
      (it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1,
    ),
    ...all(".board, .keypad, #panel, #panel .button, #site").filter(
      (it) => box(it).top < 0 || box(it).bottom > innerHeight || box(it).right > innerWidth,
    ),
    ...all(".board").filter(
      () => board.width < 200 || (keys.top < board.bottom && keys.left < board.right),
    ),
  ].map((it) => `${it.tagName}.${it.className}: ${document.querySelector(".words")?.innerText}`);
}

test("the snippet plays in another site's page, where the puzzle's page is refused", async () => {
  const page = await visit(`/${HARD.token}`, { expected: /frame-ancestors|X-Frame-Options/ });
  const [link, snippet] = [page.url(), await page.inputValue("#embed")];
  await page.goto(blog.post(`${snippet}<iframe src="${link}"></iframe>`));
  await page.evaluate(() => scrollTo(0, 1520));
  const [frame, refused] = await Promise.all(
    (await page.$$("iframe")).map((it) => it.contentFrame()),
  );
  await frame.waitForSelector("[role=grid]");
  await write(frame, 1, 5);
  assert.equal(await shown(frame), `450${HARD.grid.slice(3)}`);
  assert.ok(await frame.evaluate(() => document.featurePolicy.allowsFeature("clipboard-write")));
  assert.notEqual(refused.url(), link);
});

for (const [width, height, header] of [
  [280, 680, "SFA"],
  [320, 680, "SGA"],
  [400, 680, "SBA"],
  [500, 750, "SAA"],
  [800, 600, "SEA"],
]) {
  test(`at ${width}x${height}, no message scrolls the embed or moves its host`, async () => {
    const [page, frame] = await embedded(`/${header}${CHAINS.token.slice(3)}/${CAPTION}`, {
      width,
      height,
    });
    const found = await frame.evaluate(faults);
    await write(frame, 0, 1);
    for (const action of ["check", "stuck", "restart"]) {
      await press(frame, action);
      await frame.waitForFunction(() => !document.querySelector(".busy"));
      found.push(...(await frame.evaluate(faults)));
    }
    await key(frame, "start-over").click();
    // With the frame half out of sight, anything that scrolled it into view would show.
    await page.evaluate(() => scrollTo(0, 1100));
    await frame.evaluate(`window.faults = ${faults}`);
    const inHints = await frame.evaluate(async () => {
      const found = [];
      while (!document.querySelector(".solved")) {
        document.querySelector("[data-action=hint]").click();
        while (document.querySelector(".busy")) await new Promise((done) => setTimeout(done, 2));
        found.push(...window.faults());
      }
      return found;
    });
    assert.deepEqual([...found, ...inHints], []);
    await frame.goto(frame.url());
    await frame.waitForSelector(".solved");
    assert.equal(await page.evaluate(() => scrollY), 1100);
  });
}

test("a position and a grid that is no puzzle fit the narrowest frame", async () => {
  for (const path of [`/${HARD.token}/${CAPTION}/at/e9zz`, `/${CONFLICT.token}/${CAPTION}`]) {
    const [, frame] = await embedded(path, { width: 280 });
    assert.deepEqual(await frame.evaluate(faults), []);
  }
});

test("the clock starts at the first move, and stops while the embed is off the screen", async () => {
  const page = await visit("/robots.txt");
  await page.clock.install();
  await page.goto(blog.post(frameOf(`${origin()}/${HARD.token}`)));
  const frame = page.mainFrame().childFrames()[0];
  await cell(frame, 1).click();
  await page.clock.fastForward("05:00");
  assert.equal(await frame.textContent("#time"), "0:00");
  await frame.click('[data-digit="7"]');
  await page.clock.fastForward("02:00");
  await page.evaluate(() => scrollTo(0, 0));
  await frame.evaluate(
    () =>
      new Promise((done) =>
        new IntersectionObserver(([it]) => it.isIntersecting || done()).observe(document.body),
      ),
  );
  await page.clock.runFor(1000);
  await page.clock.fastForward("10:00");
  assert.match(await frame.textContent("#time"), /^2:\d\d$/);
});

for (const [how, sandbox, prepare] of [
  ["a sandboxed frame", "allow-scripts allow-popups"],
  ["a frame with storage blocked", undefined, blockStorage],
]) {
  test(`from ${how}, the game and its undo go along to the site`, async () => {
    const [page, frame] = await embedded(`/${HARD.token}`, { sandbox }, { prepare });
    await write(frame, 1, 7);
    await key(frame, "notes").click();
    await write(frame, 2, 2);
    assert.ok((await frame.isVisible("#unsaved")) && (await frame.isHidden("#panel")));
    await key(frame, "hint").click();
    await button(frame, "Tell me more").waitFor();
    const opened = page.context().waitForEvent("page");
    await frame.getByText("Open on sudolink").click();
    const tab = await opened;
    await tab.waitForSelector("[role=grid]");
    assert.deepEqual([(await shown(tab)).slice(0, 3), await notes(tab, 2)], ["470", "2"]);
    for (let move = 0; move < 2; move++) await key(tab, "undo").click();
    assert.equal(await shown(tab), HARD.grid);
  });
}

test("where no tab may open, the embed gives the link to its position", async () => {
  const [, frame] = await embedded(
    `/${HARD.token}`,
    { sandbox: "allow-scripts" },
    { expected: /allow-popups/ },
  );
  await write(frame, 6, 9);
  await frame.getByText("Open on sudolink").click();
  assert.equal(await frame.inputValue("#panel input"), `${origin()}/${HARD.token}/at/e9zz`);
});

test("a change of language in a sandboxed frame keeps the game", async () => {
  const [page, frame] = await embedded(`/${HARD.token}`, { sandbox: "allow-scripts" });
  const [first] = blanks(HARD);
  await write(frame, first, 7);
  await frame.click(".languages summary");
  await frame.getByRole("link", { name: "Deutsch" }).click();
  await frame.waitForSelector("[lang=de] [role=grid]");
  assert.equal((await shown(frame))[first], "7");
  assert.equal(await page.evaluate(() => scrollY), 1520);
});
