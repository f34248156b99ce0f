import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { CHAINS, HARD } from "../support/puzzles.js";
import {
  SHORT_PHONE,
  button,
  clipboard,
  enter,
  isInView,
  openDialog,
  shown,
  visitors,
} from "../support/visitor.js";

const { visit, origin } = visitors();
const link = () => `${origin()}/${HARD.token}`;

test("the link and the grid are copied, and the share sheet gets the link", async () => {
  const prepare = () => (navigator.share = async (data) => (window.shared = data));
  const page = await visit(`/${HARD.token}`, { prepare });
  await openDialog(page, "share");
  await page.click("[data-copy=link]");
  assert.equal(await clipboard(page), link());
  await page.getByText("Copy as text").click();
  await page.click("[data-copy=forum]");
  assert.equal((await clipboard(page)).replace(/[^\d.]/g, ""), HARD.grid.replaceAll("0", "."));
  await button(page, "Share…").click();
  assert.deepEqual(await page.evaluate(() => window.shared), {
    title: "Sudoku · Hard 3.6",
    url: link(),
  });
});

test("without script, the QR code scans, images download and the look changes", async () => {
  const page = await visit(`/${HARD.token}`, { javaScriptEnabled: false });
  await openDialog(page, "share");
  await page.waitForLoadState("networkidle");
  const image = PNG.sync.read(await page.getByAltText("QR code").screenshot());
  const scanned = jsQR(new Uint8ClampedArray(image.data), image.width, image.height).data;
  assert.equal(scanned, await page.inputValue("#short"));
  assert.equal(await (await fetch(`${scanned}.txt`)).text(), `${HARD.grid}\n`);

  for (const [name, start] of [
    ["Grid (PNG)", /^.PNG/],
    ["Grid (SVG)", /^<svg/],
    ["Card (PNG)", /^.PNG/],
  ]) {
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name }).click();
    assert.match(readFileSync(await (await download).path(), "latin1"), start);
  }
  await page.click("#share .close");
  await openDialog(page, "settings");
  await page.getByRole("link", { name: "Dark" }).click();
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  await page.click(".languages summary");
  await page.getByRole("link", { name: "Français" }).click();
  assert.match(await page.textContent("h1"), /Difficile 3\.6/);
});

test("each other site's link leads back to the same puzzle", async () => {
  const page = await visit(`/${HARD.token}`);
  const others = await page.$$eval("a[href^='https:']", (links) => links.map((a) => a.href));
  assert.equal(others.length, 5);
  for (const text of others) {
    const response = await fetch(`${origin()}/new?${new URLSearchParams({ text })}`);
    assert.equal(response.url, link(), text);
  }
});

test("downloads of different puzzles have different names", async () => {
  const names = [];
  for (const { token } of [HARD, CHAINS]) {
    const page = await visit(`/${token}`);
    names.push(...(await page.$$eval("[download]", (all) => all.map((it) => it.download))));
  }
  assert.equal(new Set(names).size, 6);
});

test("Share offers the game so far, and keys do not reach the board behind it", async () => {
  const page = await visit(`/${HARD.token}`);
  await openDialog(page, "share");
  assert.ok(await page.isHidden("#mine"));
  await page.mouse.click(5, 5);
  await enter(page, 6, 9);
  await openDialog(page, "share");
  assert.equal(await page.inputValue("#mine"), `${link()}/at/e9zz`);
  await page.keyboard.press("Delete");
  await page.keyboard.press("Escape");
  assert.equal((await shown(page))[6], "9");
  await page.keyboard.press("Delete");
  assert.equal(await shown(page), HARD.grid);
});

for (const javaScriptEnabled of [true, false]) {
  test(`a new link is seen first, with its card, ${javaScriptEnabled ? "with" : "without"} script`, async () => {
    const page = await visit("/", { ...SHORT_PHONE, javaScriptEnabled });
    await page.fill("#text", HARD.grid);
    await page.click("form .primary");
    await page.getByText("Your link is ready").waitFor();
    await page.waitForLoadState();
    assert.equal(await page.$eval("#share", (dialog) => dialog.scrollTop), 0);
    for (const part of ["#share .card", "#link"]) assert.ok(await isInView(page, part), part);
    assert.equal(await page.inputValue("#link"), link());
    await page.click("#share .close");
    assert.ok(await page.isHidden("#share"));
  });
}

test("puzzle, sheet and solution each print on one light sheet, either way up", async () => {
  for (const view of ["/print", "", "/solution"]) {
    const page = await visit(`/SAQ${HARD.token.slice(3)}${view}`, { colorScheme: "dark" });
    await page.emulateMedia({ media: "print" });
    const paper = await page.$eval(".board", (board) => getComputedStyle(board).backgroundColor);
    assert.equal(paper, "rgb(255, 255, 255)");
    for (const format of ["A4", "Letter", "A5"]) {
      for (const landscape of [false, true]) {
        const pdf = (await page.pdf({ format, landscape })).toString("latin1");
        assert.equal(pdf.match(/\/Type\s*\/Page\b/g).length, 1, `${view} ${format} ${landscape}`);
      }
    }
  }
});

test("the sheet's heading breaks no word on a narrow phone", async () => {
  const page = await visit(`/SGA${CHAINS.token.slice(3)}/print`, {
    viewport: { width: 320, height: 560 },
  });
  const lines = await page.$eval(".level", (level) => {
    const word = new Range();
    word.selectNode(level.childNodes[1]);
    return [String(word).trim(), word.getClientRects().length];
  });
  assert.deepEqual(lines, ["Meister", 1]);
});
