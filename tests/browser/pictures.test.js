// Photos and screenshots in the form, and the module that reads them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { scanPixels } from "../../assets/web/scripts/scan/module.js";
import { audit } from "../support/audit.js";
import { download } from "../support/first-view.js";
import { entryCells, field, readAs, send, typedGrid, verdict } from "../support/form.js";
import { binary, root } from "../support/process.js";
import { CAPTION, CHAINS, HARD } from "../support/puzzles.js";
import { button, shown, SHORT_PHONE, visitors } from "../support/visitor.js";

const { visit, origin } = visitors();
const SIDE = 600;

/** A board of 450 pixels in the middle of a picture, as a file of a type or as bare pixels. */
async function drawn(spoilers = {}, as = "png", link = HARD.token) {
  const draw = async ([path, side, as, { turn = 0, blur = 0, thumbs = [], erase }]) => {
    const board = await createImageBitmap(await (await fetch(path)).blob());
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff" });
    pen.fillRect(0, 0, side, side);
    pen.translate(side / 2, side / 2);
    pen.rotate(turn);
    pen.translate(-225, -225);
    Object.assign(pen, { filter: `blur(${blur}px)`, imageSmoothingQuality: "high" });
    pen.drawImage(board, -14.4, -14.4, 478.8, 478.8);
    for (let line = 0; erase && line <= 450; line += 50) {
      pen.fillRect(line - 8, -8, 16, 466);
      pen.fillRect(-8, line - 8, 466, 16);
    }
    for (const cell of thumbs)
      pen.fillRect((cell % 9) * 50 - 8, Math.floor(cell / 9) * 50 - 8, 66, 66);
    if (as !== "pixels") return canvas.toDataURL(`image/${as}`).split(",")[1];
    return btoa(
      Array.from(pen.getImageData(0, 0, side, side).data, (it) => String.fromCharCode(it)).join(""),
    );
  };
  const page = await visit("/");
  const bytes = await page.evaluate(draw, [`/${link}/board.png`, SIDE, as, spoilers]);
  await page.close();
  return Buffer.from(bytes, "base64");
}

const open = (page, buffer, mimeType = "image/png") =>
  page.setInputFiles("#file", { name: "a", mimeType, buffer });
const made = (page) => page.inputValue("#made");
const doubts = (page) =>
  page.$$eval(".typed td", (all) => all.flatMap((td, cell) => (td.matches(".doubt") ? cell : [])));

test("the committed module has today's models, and answers as the native reader does", async () => {
  const code = readFileSync(`${root}/assets/web/dist/scan.wasm`);
  const stale = "run scripts/build-scanner";
  for (const name of ["cell", "board"])
    assert.ok(code.includes(readFileSync(`${root}/crates/scan/src/${name}_model.bin`)), stale);
  const [module, kinds] = [await WebAssembly.compile(code), new Set()];
  const blurs = [0, 2, 3, 3.5, 4, 4.5, 5, 12].map((blur, index) => ({ blur, turn: index * 0.8 }));
  for (const spoilers of [...blurs, { thumbs: [20, 60] }, { erase: true }]) {
    const data = await drawn(spoilers, "pixels");
    const scanned = await scanPixels(module, { width: SIDE, height: SIDE, data }, []);
    const native = spawnSync(binary("sudolink"), ["decode"], { input: await drawn(spoilers) });
    const cells = (pattern) =>
      [...String(native.stderr).matchAll(pattern)].map(([, row, column]) => 9 * row + +column - 10);
    assert.deepEqual(
      [scanned?.grid ?? "", scanned?.doubtful ?? [], scanned?.changed ?? []],
      [
        String(native.stdout).trim(),
        cells(/r(\d)c(\d)(?: as|:)/g).sort((a, b) => a - b),
        cells(/r(\d)c(\d):/g),
      ],
      `${JSON.stringify(spoilers)}: ${stale}`,
    );
    kinds.add(scanned && scanned.doubtful.length > 0);
  }
  assert.deepEqual(kinds, new Set([null, false, true]));
});

test("the reader comes only with a picture, weighs under 600 KB, and no picture is sent", async (t) => {
  const [page, urls] = [await visit("/robots.txt"), []];
  page.context().on("request", (request) => urls.push(request.url()));
  await page.goto("/");
  assert.ok(!urls.splice(0).some((url) => url.includes("scan")));
  await open(page, await drawn({ turn: 2 }), "application/octet-stream");
  assert.equal(await made(page), `${origin()}/${HARD.token}`);
  assert.ok(await page.isVisible("#scan canvas"));

  const files = [...new Set(urls)].filter((url) => /\/assets\/.*\/scan/.test(url));
  let bytes = 0;
  for (const url of files) bytes += gzipSync(await download(url)).length;
  t.diagnostic(`${bytes} bytes`);
  assert.ok(files.length === 2 && bytes < 600_000, `${bytes}: ${files}`);
  const questions = urls.filter((url) => url.includes("/new?"));
  assert.ok(questions.length === 1 && questions[0].length < 1000, String(questions));
});

test("a picture is dropped or pasted, but a spreadsheet's text beats its picture", async () => {
  const bytes = [...(await drawn())];
  for (const [type, text, words] of [
    ["drop", "", "Hard 3.6"],
    ["paste", "", "Hard 3.6"],
    ["paste", `11${"0".repeat(79)}`, "Clues clash"],
  ]) {
    const page = await visit("/");
    const give = (field, [type, text, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
      if (text) data.setData("text/plain", text);
      const init = { bubbles: true, dataTransfer: data, clipboardData: data };
      field.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, init));
    };
    await page.$eval("[name=c]", give, [type, text, bytes]);
    await verdict(page, words);
  }
});

test("on a phone, the camera's photo gets no link until its doubtful cells are answered", async () => {
  const [clue, blank] = [/[1-9]/g, /0/g].map(
    (pattern, index) =>
      [...HARD.grid.matchAll(pattern)].find((it) => it.index > 18 + 30 * index).index,
  );
  const page = await visit("/", SHORT_PHONE);
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Take a photo").tap();
  const chooser = await choosing;
  assert.equal(await chooser.element().getAttribute("capture"), "environment");
  await chooser.setFiles({
    name: "a",
    mimeType: "",
    buffer: await drawn({ thumbs: [clue, blank] }),
  });
  await verdict(page, "2 to check");
  await send(page);
  await page.reload();
  await page.waitForSelector("#scan canvas");
  assert.deepEqual([await doubts(page), await page.locator("#made").count()], [[clue, blank], 0]);
  await audit(page);

  await page.tap(`.pad [value="${HARD.grid[clue]}"]`);
  await verdict(page, "1 to check");
  await button(page, "Yes").tap();
  assert.equal(await made(page), `${origin()}/${HARD.token}`);
  await send(page);
  await page.waitForURL(({ pathname }) => pathname === `/${HARD.token}`);
});

test("where no grid is found, its corners are dragged", async () => {
  const page = await visit("/");
  await open(page, await drawn({ erase: true, turn: 0.2 }));
  await page.getByRole("dialog").getByText("No sudoku was found").waitFor();
  await audit(page);
  await page.keyboard.press("Escape");
  await page.click("#verdict button");

  const { x, y, width } = await page.locator(".photo").boundingBox();
  for (const corner of [0, 1, 2, 3]) {
    const [angle, reach] = [0.2 + ((2 * corner - 3) * Math.PI) / 4, (225 * Math.SQRT2) / SIDE];
    const [left, top] = [Math.cos(angle), Math.sin(angle)].map((it) => width * (0.5 + it * reach));
    await page.locator(".ring").nth(corner).hover();
    await page.mouse.down();
    await page.mouse.move(x + left, y + top);
    await page.mouse.up();
  }
  await button(page, "Read the grid").click();
  await verdict(page, "Hard 3.6");
  assert.equal(await typedGrid(page), HARD.grid);
});

test("a broken picture and a reader that does not load are named, and nothing typed is lost", async () => {
  const page = await visit("/", { expected: /ERR_FAILED/ });
  await page.fill("#text", "my notes");
  await open(page, Buffer.from("not a picture"), "image/heic");
  await verdict(page, "cannot be opened");
  assert.equal(await page.inputValue("#text"), "my notes");
  await page.route("**/scan.wasm", (route) => route.abort(), { times: 1 });
  await open(page, await drawn());
  await verdict(page, "did not load");
  await page.click("#verdict button");
  await verdict(page, "Hard 3.6");
  await button(page, "Undo").click();
  assert.equal(await page.inputValue("#text"), "my notes");
  assert.ok(await page.isHidden("#scan"));
});

test("a screenshot of a game keeps its entries, and not the edited link's credits", async () => {
  const page = await visit(`/${CHAINS.token}/${CAPTION}/edit`);
  await open(page, await drawn({}, "png", `${HARD.token}/at/7236891zy`));
  assert.equal(await made(page), `${origin()}/${HARD.token}/at/7236891zy`);
  assert.deepEqual(await entryCells(page), [1, 2, 3, 4, 5, 6, 7]);
  await button(page, "Go on from here").click();
  await page.waitForSelector("main:not([data-position]) [role=grid]");
  assert.equal(await shown(page), HARD.solution.slice(0, 8) + HARD.grid.slice(8));
});

test("a picture in one ink gets no verdict until the visitor has tapped their digits", async () => {
  const page = await visit("/", SHORT_PHONE);
  await readAs(page, { grid: `472${HARD.grid.slice(3)}`, mixed: true });
  await page.getByText("All these digits look alike").waitFor();
  assert.ok(await button(page, "All printed").isVisible());
  await field(page, 1).tap();
  const { width } = await page.locator("#scan .frame").boundingBox();
  await page.tap("#scan .frame", { position: { x: (2.5 * width) / 9, y: width / 18 } });
  await send(page);
  await page.reload();
  assert.deepEqual([await entryCells(page), await page.locator("#made").count()], [[1, 2], 0]);
  await audit(page);
  await button(page, "Done").tap();
  assert.equal(await made(page), `${origin()}/${HARD.token}/at/72zzd`);
});

test("a few digits are each asked: printed, or yours?", async () => {
  const page = await visit("/", SHORT_PHONE);
  await readAs(page, { grid: `47${HARD.grid.slice(2)}`, whose: [0, 1] });
  await verdict(page, "Row 1, column 1. Printed, or yours?");
  await audit(page);
  await button(page, "Printed").tap();
  await button(page, "Mine").tap();
  assert.equal(await made(page), `${origin()}/${HARD.token}/at/7zze`);
});

test("a puzzle that is not classic is named", async () => {
  for (const [reply, words] of [
    [{ refusal: "killer" }, "killer sudoku"],
    [{ refusal: "size", size: 16 }, "16x16"],
  ]) {
    const page = await visit("/");
    await readAs(page, reply);
    await verdict(page, words);
    assert.equal(await typedGrid(page), "0".repeat(81));
    const offers = await page.locator("a.button[href*='/draw']").count();
    assert.equal(offers, reply.size ? 0 : 1);
    await page.click("#other-grid");
    await page.waitForSelector("#corners[open]");
  }
});

test("a file that is cut short, or has too many pixels, is called so", async () => {
  for (const type of ["png", "jpeg", "webp"]) {
    const [page, whole] = [await visit("/"), await drawn({}, type)];
    await open(page, whole.subarray(0, 0.9 * whole.length), "");
    await verdict(page, "cut short");
    await open(page, whole, "");
    await verdict(page, "Hard 3.6");
    if (type === "webp") continue;
    const size = type === "png" ? 16 : whole.indexOf("\xff\xc0", 0, "latin1") + 5;
    await open(page, whole.fill(0x7f, size, size + 8), "");
    await verdict(page, "210 megapixels");
  }
});
