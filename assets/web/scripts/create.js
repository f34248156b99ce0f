// The form's live preview, its grid's keys, and opening a file. The site reads every puzzle.

import { ask } from "./asking.js";
import { forgetSource, showSource } from "./credits.js";
import { restoreDraft } from "./draft.js";
import { element, find, findAll } from "./page.js";
import "./share.js";

const LONGEST_URL = 8192;
const LARGEST_FILE = 65536;
const SHORTEST_PUZZLE = 17;
const TYPING_PAUSE_MS = 300;

/** @type {HTMLFormElement} */
const form = find("form.create");
/** @type {HTMLTextAreaElement} */
const text = find("#text");
/** @type {HTMLInputElement} */
const file = find("#file");
/** @type {HTMLInputElement[]} */
const cells = findAll(".typed input");
const preview = find("#preview");

/** Whether the text holds just what the grid does, so that the grid may rewrite it. */
let mirrored = form.elements.namedItem("was") !== null && !document.querySelector("[role=alert]");
let latest = 0;
let timeout = 0;

function address() {
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    // A browser sends each line break as two characters.
    query.append(name, String(value).replace(/\r?\n/g, "\r\n"));
  }
  return `${form.action.split("#")[0]}?${query}`;
}

/** @param {...(string | Node)} content */
function show(...content) {
  document.querySelector("#sent")?.replaceChildren();
  preview.replaceChildren(...content);
  // On a phone the preview is a screen below the text, so its gist is repeated beside the text.
  const gist = preview.querySelector(".notice p, .unique, p.bad, h2");
  find("#brief").textContent = gist?.textContent ?? "";
  find("#brief").classList.toggle("bad", Boolean(gist?.closest(".bad")));
}

function refuseLength() {
  latest++;
  show(element("p", "notice bad", form.dataset.tooLong ?? ""));
}

/** @param {string} grid */
function fillGrid(grid) {
  cells.forEach((cell, index) => (cell.value = grid[index]?.replace("0", "") ?? ""));
}

/** @param {boolean} fromText */
async function refresh(fromText) {
  const request = ++latest;
  const url = `${address()}&preview`;
  if (url.length > LONGEST_URL) return refuseLength();
  if (!text.value.trim() && cells.every((cell) => !cell.value)) return show();
  const html = (await ask(url)) ?? "";
  if (request !== latest) return;
  const result = new DOMParser().parseFromString(html, "text/html");
  const made = result.querySelector("[data-grid]");
  if (fromText && made && !result.querySelector("[role=alert]")) {
    fillGrid(made.getAttribute("data-grid") ?? "");
    showSource(made);
    mirrored = true;
  }
  show(...result.body.children);
}

/**
 * @param {EventTarget | null} field
 * @param {boolean} isRestored Whether the browser changed it, by going back.
 */
function changed(field, isRestored = false) {
  if (field === text) {
    // The grid follows the text, unless it holds something typed that the text never did.
    if (mirrored) fillGrid("");
    mirrored = false;
    if (!isRestored) forgetSource();
  } else if (cells.some((cell) => cell === field) && (mirrored || !text.value.trim())) {
    const grid = cells.map((cell) => cell.value || ".").join("");
    text.value = grid.replace(/.{9}(?=.)/g, "$&\n").replace(/^[.\n]*$/, "");
    mirrored = true;
  }
  for (const marked of findAll(".typed .clash, .typed .open")) {
    marked.className = "";
    for (const name of ["placeholder", "aria-invalid"]) marked.children[0].removeAttribute(name);
  }
  latest++;
  clearTimeout(timeout);
  timeout = setTimeout(() => refresh(!mirrored), TYPING_PAUSE_MS);
}

form.addEventListener("input", (event) => {
  const index = cells.findIndex((cell) => cell === event.target);
  if (index >= 0 && !(event instanceof InputEvent && event.isComposing)) {
    const typed = cells[index].value.normalize("NFKC");
    cells[index].value = typed.replace(/[^1-9]/, "");
    if (/[\d. ]/.test(typed)) cells[index + 1]?.focus();
  }
  if (event.target !== file) changed(event.target);
});

cells.forEach((cell, index) => {
  // The grid is one stop for the Tab key; the arrows move within it.
  cell.tabIndex = index ? -1 : 0;
  cell.autocomplete = "off";
  cell.addEventListener("click", () => cell.select());
  cell.addEventListener("beforeinput", (event) => {
    if (event.data && !/[\d. ]/.test(event.data.normalize("NFKC"))) event.preventDefault();
  });
  cell.addEventListener("focus", () => {
    for (const other of cells) other.tabIndex = other === cell ? 0 : -1;
    cell.select();
  });
  cell.addEventListener("keydown", (event) => {
    const back = cell.value ? 0 : -1;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9, Backspace: back };
    const move = step[/** @type {keyof step} */ (event.key)];
    if (!move) return;
    event.preventDefault();
    cells[index + move]?.focus();
  });
  cell.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    const run = pasted.replace(/[\s|]/g, "");
    event.preventDefault();
    if (/^[\d.]{1,80}$/.test(run)) {
      cells
        .slice(index, index + run.length)
        .forEach((next, at) => (next.value = run[at].replace(/[0.]/, "")));
      cells[index + run.length]?.focus();
      changed(cell);
    } else if (run.length >= SHORTEST_PUZZLE) {
      text.value = pasted;
      changed(text);
    }
  });
});

form.addEventListener("submit", (event) => {
  if (address().length <= LONGEST_URL) return;
  event.preventDefault();
  refuseLength();
  preview.scrollIntoView({ block: "nearest" });
});

if (restoreDraft()) changed(null);

// Going back restores the text, and the grid and the preview follow it.
addEventListener("pageshow", () =>
  setTimeout(() => text.value !== text.defaultValue && changed(text, true)),
);

find("#open").addEventListener("click", () => file.click());

file.addEventListener("change", async () => {
  const chosen = file.files?.[0];
  if (!chosen) return;
  if (chosen.size > LARGEST_FILE) return refuseLength();
  const bytes = new Uint8Array(await chosen.arrayBuffer());
  // UTF-16 shows in its byte order mark, or else in the zero half of its first character.
  const [first, second] = bytes;
  const little = first === 0xff || second === 0 ? "utf-16le" : "utf-8";
  text.value = new TextDecoder(first === 0xfe || first === 0 ? "utf-16be" : little).decode(bytes);
  file.value = "";
  changed(text);
});
