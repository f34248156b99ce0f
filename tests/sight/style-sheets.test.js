// Class names are global, so a new style sheet could restyle another's elements by accident. Here a
// name belongs to the first sheet that uses it, and a later sheet may use it only together with a
// name of its own, as in `.tiles .board`.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import postcss from "postcss";
import selectorParser from "postcss-selector-parser";
import { root } from "../support/process.js";

const FOLDER = `${root}/assets/web/styles`;
const PREFIXES = { class: ".", id: "#", tag: "", attribute: "[" };

const read = (name) => ({ name, css: readFileSync(`${FOLDER}/${name}`, "utf8") });

/** The sheet after those that it imports, which is the order of the cascade. */
function withImports(name) {
  const sheet = read(name);
  const imported = [...sheet.css.matchAll(/@import "(.*)"/g)].map(([, other]) => other);
  return [...imported.flatMap(withImports), sheet];
}

function selectorsOf(css) {
  const selectors = [];
  postcss.parse(css).walkRules((rule) => {
    if (rule.parent.name === "keyframes") return;
    selectors.push(...selectorParser().astSync(rule.selector).nodes);
  });
  return selectors;
}

const nameOf = (node) =>
  node.type in PREFIXES ? PREFIXES[node.type] + (node.attribute ?? node.value) : undefined;

/** The names by which a selector reaches elements. Those in `:has` and `:not` are only conditions. */
function namesIn(node) {
  if (node.type === "pseudo" && [":has", ":not"].includes(node.value)) return [];
  return node.nodes?.flatMap(namesIn) ?? nameOf(node) ?? [];
}

/** Whether the selector matches nothing without a name for which `isOwn` holds. */
function needsOwnName(node, isOwn) {
  const needs = (part) => needsOwnName(part, isOwn);
  if (node.type === "selector") return node.nodes.some(needs);
  if (node.type !== "pseudo") return node.type in PREFIXES && isOwn(nameOf(node));
  return node.value !== ":not" && node.nodes.length > 0 && node.nodes.every(needs);
}

/** Each selector that styles another sheet's class wherever it stands. */
function conflicts(sheets) {
  const owners = new Map();
  return sheets.flatMap(({ name, css }) => {
    const selectors = selectorsOf(css);
    const isOwn = (it) => (owners.get(it) ?? name) === name;
    for (const it of selectors.flatMap(namesIn).filter(isOwn)) owners.set(it, name);
    return selectors.flatMap((selector) => {
      const claimed = namesIn(selector).find((it) => it.startsWith(".") && !isOwn(it));
      if (!claimed || needsOwnName(selector, isOwn)) return [];
      return `${name}: "${String(selector).trim()}" claims ${claimed} of ${owners.get(claimed)}`;
    });
  });
}

/** A classic game's later sheets own their names before a variant's sheets do. */
const game = ["site.css", "hint.css", "embed.css"].flatMap(withImports);
const variant = withImports("variant.css").filter(
  ({ name }) => !game.some((it) => it.name === name),
);
const bundles = [[...game, ...variant], ...["pages.css", "editor.css"].map(withImports)];

test("every style sheet is bundled", () => {
  const names = new Set(bundles.flat().map(({ name }) => name));
  assert.deepEqual([...names].sort(), readdirSync(FOLDER).sort());
});

test("no two style sheets claim one class", () => {
  // Its one job is to change other sheets' elements on paper.
  for (const sheets of bundles) {
    assert.deepEqual(conflicts(sheets.filter(({ name }) => name !== "print.css")), []);
  }
});

test("a second claim is found, whichever sheet comes first", () => {
  const board = read("board.css");
  for (const selector of [".stage", ".stage:hover", ".clue", ":is(.photo, .stage)"]) {
    const other = { name: "new.css", css: `${selector} { width: 0 }` };
    assert.notDeepEqual(conflicts([board, other]), [], selector);
  }
  assert.notDeepEqual(conflicts([{ name: "new.css", css: ".stage { width: 0 }" }, board]), []);
  assert.deepEqual(conflicts([board, { name: "new.css", css: ".photo .stage { width: 0 }" }]), []);
});
