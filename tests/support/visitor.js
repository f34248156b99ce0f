// A server and a browser for one test file, and pages in which any error fails the test.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { launchChromium } from "./chromium.js";
import { startServer } from "./server.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SHORT_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };

/**
 * Gives `visit(path, options)`, which opens a page as a new visitor, and `origin()`. The site is
 * `sudolink serve` with these settings, unless `start` starts another.
 */
export function visitors(settings = {}, start = () => startServer([], settings)) {
  let server, browser;
  const contexts = [];
  const errors = [];
  before(async () => ([server, browser] = await Promise.all([start(), launchChromium()])));
  after(() => Promise.all([browser.close(), server.stop()]));
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    assert.deepEqual(errors.splice(0), []);
  });

  /** `prepare` runs in each page before its scripts; `expected` matches errors that are no fault. */
  async function visit(path, { prepare, expected = /^$/, ...options } = {}) {
    const permissions = ["clipboard-read", "clipboard-write"];
    // A service worker would hide requests from a test's routes, so only its own tests allow one.
    const usual = { baseURL: server.origin, permissions, serviceWorkers: "block" };
    const context = await browser.newContext({ ...usual, ...options });
    contexts.push(context);
    if (prepare) await context.addInitScript(prepare);
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on("console", (message) => {
      if (message.type() === "error" && !expected.test(message.text())) errors.push(message.text());
    });
    context.on("request", (request) => {
      if (new URL(request.url()).hostname !== "127.0.0.1") errors.push(request.url());
    });
    const page = await context.newPage();
    waitForWholePages(page.mainFrame());
    await page.goto(path);
    return page;
  }
  return { visit, origin: () => server.origin };
}

/** A click on a link returns once the next page starts to arrive, so a test could read half of it. */
function waitForWholePages(frame) {
  for (const name of ["click", "tap"]) {
    const act = frame[name].bind(frame);
    frame[name] = async (...args) => {
      await act(...args);
      await frame.waitForLoadState("domcontentloaded");
    };
  }
}

export const cell = (page, index) => page.locator(".board td").nth(index);
export const key = (page, action) => page.locator(`[data-action=${action}]`).first();

/** Presses a key of the game, through the menu if that is where it is. */
export async function press(page, action) {
  if (await page.locator(`.more [data-action=${action}]`).count())
    await page.click(".more summary");
  await key(page, action).click();
}

export const openDialog = (page, id) => page.click(`.top [href="#${id}"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** The panel's words, once the server has answered. */
export async function said(page) {
  await page.waitForFunction(() => !document.querySelector(".busy"));
  return page.locator("#panel:visible .words").innerText();
}

/** The 81 digits on the board, without the notes. */
export const shown = (page) =>
  page.$$eval(".board td", (cells) =>
    cells.map((td) => (td.firstChild instanceof Text ? td.firstChild.data : "0")).join(""),
  );

export const notes = async (page, index) =>
  (await cell(page, index).textContent()).replaceAll(" ", "");

/** The indices of a puzzle's empty cells. */
export const blanks = ({ grid }) =>
  [...grid].flatMap((digit, index) => (digit === "0" ? index : []));

export async function enter(page, index, digit) {
  await cell(page, index).click();
  await page.keyboard.press(`${digit}`);
}

export const isInView = (page, part) =>
  page.$eval(part, (it) => {
    const { top, bottom, left, right, height } = it.getBoundingClientRect();
    return (
      height > 0 && top >= 0 && left >= 0 && bottom <= innerHeight + 1 && right <= innerWidth + 1
    );
  });

/** For `prepare`. */
export function blockStorage() {
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  }
}

/** Writes the answers into the first `count` empty cells of whichever puzzle the page shows. */
export async function solve(page, count = 81) {
  await page.waitForSelector("[role=grid]");
  await page.evaluate(async (count) => {
    const ask = window.askLocally ?? (async (it) => (await fetch(it)).text());
    const { link } = document.querySelector("main").dataset;
    const { solution } = JSON.parse(await ask(`${new URL(link).pathname}/solution.json`));
    const cells = [...document.querySelectorAll(".board td")];
    for (const td of cells.filter((it) => !it.matches(".clue")).slice(0, count)) {
      td.focus();
      document.querySelector(`[data-digit="${solution[cells.indexOf(td)]}"]`).click();
    }
  }, count);
}

/** Opens a puzzle, perhaps takes a hint, and solves it after so many seconds of the page's installed clock. */
export async function solveIn(page, path, seconds, { isHinted } = {}) {
  await page.goto(path);
  await page.waitForSelector("[role=grid]");
  if (isHinted) {
    await key(page, "hint").click();
    await page.waitForSelector(".hinted");
  }
  await page.clock.fastForward(seconds * 1000 + 100);
  await solve(page);
}
