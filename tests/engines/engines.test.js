// The main jobs, in the engines of Safari and Firefox.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { frameOf, startBlog } from "../support/blog.js";
import { startLine } from "../support/line.js";
import { CHAINS, HARD } from "../support/puzzles.js";
import { startServer } from "../support/server.js";
import { startStaticHost } from "../support/static-host.js";
import { VARIANTS } from "../support/variants.js";
import { launchFirefox } from "./firefox.js";
import { launchWebKit } from "./webkit.js";

const [server, blog, host] = await Promise.all([startServer(), startBlog(), startStaticHost()]);
after(() => Promise.all([server.stop(), blog.stop(), host.stop()]));

const cell = (row, column) => `.board tr:nth-child(${row}) td:nth-child(${column})`;

for (const [engine, launch] of Object.entries({ WebKit: launchWebKit, Firefox: launchFirefox })) {
  describe(engine, () => {
    let browser;
    before(async () => (browser = await launch()));
    after(() => browser.close());

    /** Waits for an element that is drawn and has these words. */
    async function see(selector, words = /^/) {
      const read = (selector) => {
        const found = document.querySelector(selector);
        return found?.getClientRects().length ? found.value || found.textContent : null;
      };
      let text;
      for (let tries = 0; tries < 300; tries++) {
        // A page that is being left cannot answer.
        text = await browser.run(read, selector).catch(() => null);
        if (text !== null && words.test(text)) return;
        await sleep(100);
      }
      assert.fail(`${selector} shows ${text}, and never ${words}`);
    }

    async function until(condition) {
      for (let tries = 0; tries < 300; tries++) {
        if (await browser.run(condition).catch(() => false)) return;
        await sleep(100);
      }
      assert.fail(`never ${condition}`);
    }

    async function open(path) {
      await browser.goto(server.origin + path);
      await see("[role=grid]");
    }

    async function write(row, column, digit) {
      await browser.click(cell(row, column));
      await browser.click(`[data-digit="${digit}"]`);
      await see(cell(row, column), new RegExp(`^${digit}$`));
    }

    async function showHint() {
      await browser.click(".tools [data-action=hint]");
      for (const label of [/Tell me more/, /Show the step/]) {
        await see("#panel .primary", label);
        await browser.click("#panel .primary");
      }
      await see("#picture svg");
    }

    async function assertLaidOut(least) {
      const found = await browser.run(() => {
        const [board, last] = [".board", "#panel:not([hidden]), .keypad"].map((it) =>
          [...document.querySelectorAll(it)].at(-1).getBoundingClientRect(),
        );
        const fonts = [...document.fonts].filter(({ status }) => status === "loaded").length;
        return {
          side: board.width,
          skew: board.width - board.height,
          room: innerHeight - Math.max(board.bottom, last.bottom),
          fonts,
        };
      });
      assert.ok(
        found.side > least && Math.abs(found.skew) < 3 && found.room >= 0 && found.fonts > 0,
        JSON.stringify(found),
      );
    }

    test("a puzzle opens, is played, gives a hint and outlasts a reload", async (t) => {
      t.diagnostic(browser.version);
      await open(`/${HARD.token}`);
      await write(1, 2, 7);
      await browser.click(cell(1, 3));
      await browser.type(cell(1, 3), "2");
      await showHint();
      await assertLaidOut(500);
      await browser.reload();
      await see("[role=grid] tr", /^472$/);
      await browser.click("[data-action=undo]");
      await see("[role=grid] tr", /^47$/);
      await browser.click(cell(1, 1));
      const underline = () =>
        getComputedStyle(document.querySelector("td.same:not([aria-selected=true])"))
          .textDecorationLine;
      assert.equal(await browser.run(underline), "underline");
    });

    test("on a static host, a link opens, gives a hint and outlasts a reload", async () => {
      await browser.goto(`${host.origin}/${HARD.token}`);
      await see("[role=grid]");
      await write(1, 2, 7);
      await showHint();
      await assertLaidOut(500);
      await browser.reload();
      await see("[role=grid] tr", /^47$/);
    });

    test("with the network cut or hanging, a link never seen opens, and a new release is taken up", async (t) => {
      const line = await startLine();
      t.after(line.stop);
      line.target = host.origin;
      await browser.goto(`${line.origin}/${HARD.token}`);
      await see("[role=grid]");
      await write(1, 2, 7);
      await until(() => navigator.serviceWorker.controller?.state === "activated");
      line.state = "cut";
      await browser.goto(`${line.origin}/${CHAINS.token}.#settings`);
      await see("#settings");
      await browser.click("#settings .close");
      await until(() => !history.state?.dialog);
      await showHint();
      line.state = "hanging";
      await browser.goto(`${line.origin}/`);
      await see(".cover .clue");
      await see("#unfinished", /1 of 58/);

      const next = await startServer(["--origin", line.origin], { SUDOLINK_SITE_NAME: "Next" });
      t.after(next.stop);
      line.reset(next.origin);
      await browser.run(() => {
        navigator.serviceWorker.oncontrollerchange = () => (window.isNew = true);
        void navigator.serviceWorker.ready.then((it) => it.update());
      });
      await until(() => window.isNew);
      line.state = "cut";
      await browser.reload();
      await see(".top .name", /Next/);
      await see("#unfinished", /1 of 58/);
    });

    test("a finish is in the record", async () => {
      await open("/daily/2026-12-25/mini");
      await browser.run(() => {
        const { pathname } = new URL(document.querySelector("main").dataset.link);
        void fetch(`${pathname}/solution.json`).then(async (reply) => {
          const { solution } = await reply.json();
          document.querySelectorAll(".board td").forEach((td, at) => {
            if (td.matches(".clue")) return;
            td.dispatchEvent(new Event("focus"));
            document.querySelector(`[data-digit="${solution[at]}"]`).click();
          });
        });
      });
      await see("#panel", /Solved in/);
      await browser.click("#panel .totals");
      await see(".results", /6x6 · Easy Daily 2026-12-25/);
      await see("#calendar [aria-current]");
    });

    test("a variant's cells lie on its drawing, and it is played", async () => {
      await open(VARIANTS.outside.path);
      await write(1, 2, 7);
      const offset = await browser.run(() => {
        const grid = document.querySelector(".figures rect").getBoundingClientRect();
        const cells = [...document.querySelectorAll(".board td")];
        const [first, last] = [cells[0], cells[80]].map((it) => it.getBoundingClientRect());
        const sides = [
          first.left - grid.left,
          first.top - grid.top,
          last.right - grid.right,
          last.bottom - grid.bottom,
        ];
        return Math.max(...sides.map(Math.abs));
      });
      assert.ok(offset < 1.5, `${offset} pixels off`);
    });

    test("a link is made, and is the first thing seen", async () => {
      await browser.goto(`${server.origin}/`);
      await browser.type("#text", CHAINS.grid);
      await see("#made");
      // The button is below the fold, and a busy WebKit can click before its own scrolling is done.
      await browser.run(() => document.querySelector("#send").scrollIntoView({ block: "center" }));
      await browser.click("form .primary");
      await see("#ready", /Your link is ready/);
      await see("#link", new RegExp(`/${CHAINS.token}$`));
      await browser.click("#share .close");
      await write(1, 1, 7);
    });

    test("a picture that is dropped on the form becomes a link", async () => {
      await browser.goto(`${server.origin}/`);
      await browser.run((path) => {
        void fetch(path).then(async (card) => {
          const dataTransfer = { types: ["Files"], files: [new File([await card.blob()], "a")] };
          dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
        });
      }, `/${HARD.token}.png`);
      await see("#made", new RegExp(`/${HARD.token}$`));
      await see("#scan canvas");
    });

    test("an embed plays in a sandboxed frame, and fits it", async () => {
      await browser.goto(
        blog.post(frameOf(`${server.origin}/${HARD.token}`, { sandbox: "allow-scripts" })),
      );
      await browser.run(() => scrollTo(0, 1500));
      await browser.enterFrame();
      await see("[role=grid]");
      await write(1, 2, 7);
      await assertLaidOut(360);
      await showHint();
      await assertLaidOut(320);
    });

    test("the walkthrough steps on, and a chosen language and theme hold", async () => {
      await open(`/${HARD.token}`);
      await browser.click("[href='#settings']");
      await browser.click(".looks [data-theme=dark]");
      await browser.click("#settings .close");
      await browser.click(".languages summary");
      await browser.click(".languages a[lang=de]");
      await see("h1", /Schwer/);
      // The page leaves for the chosen language at once, which Firefox may report as an aborted load.
      await browser
        .goto(`${server.origin}/${CHAINS.token}/steps`)
        .catch((error) => assert.match(error.message, /NS_BINDING_ABORTED/));
      await see("[data-theme=dark] .index summary", /Schritt 1 von/);
      await browser.click("#on");
      await see("#step-2 svg");
    });
  });
}
