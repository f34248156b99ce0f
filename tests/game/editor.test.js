// The editor's state, its moves and its saving.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boxes,
  hasBoxes,
  isDraft,
  readDraft,
  writeDraft,
} from "../../assets/web/scripts/editor/draft.js";
import * as moves from "../../assets/web/scripts/editor/state.js";
import {
  keyOf,
  load,
  otherDrafts,
  restore,
  save,
} from "../../assets/web/scripts/editor/storage.js";
import { TOOLS } from "../../assets/web/scripts/editor/tools.js";

/** Such as 23 for row 2, column 3. */
const cell = (name) => 9 * (Math.floor(name / 10) - 1) + (name % 10) - 1;

/** An editor whose methods are moves, and return it. */
function editor(text, tool) {
  const state = moves.stateOf(readDraft(text));
  if (tool) moves.pickTool(state, tool);
  const self = {
    state,
    text: () => writeDraft(state.draft),
    make: (name, ...values) => (moves[name](state, ...values), self),
    tap: (...names) => (names.forEach((it) => moves.tap(state, cell(it))), self),
    type: (digits) => ([...digits].forEach((it) => moves.type(state, Number(it))), self),
    drag(first, ...names) {
      state.cursor = cell(first);
      names.forEach((it) => moves.dragTo(state, cell(it)));
      return self.make("finish");
    },
  };
  return self;
}

test("a draft's text reads back as it was written", () => {
  const text = "9_cage.1112.17_arrow.1112-1223-1121_arrow.55_sandwich.1121.0_knight";
  assert.ok(isDraft(text) && !isDraft("3") && !isDraft("9_cage.1"));
  assert.equal(writeDraft(readDraft(text)), text);
});

test("a cage is dragged or tapped, and its sum is undone in one step", () => {
  const it = editor("9").drag(12, 11, 12, 13, 12, 22).type("15").tap(55, 77, 56, 77).type("9");
  assert.equal(it.text(), "9_cage.11121322.15_cage.5556.9");
  assert.equal(it.make("undo").make("undo").make("undo").text(), "9_cage.11121322");
  assert.equal(it.make("redo").text(), "9_cage.11121322.15");
  assert.equal(it.tap(99).type("4").make("redo").text(), "9_cage.11121322.15_cage.99.4");
});

test("a sum is retyped, and erased digit by digit before its cage", () => {
  const it = editor("9_cage.1112.15").tap(12).type("16");
  const texts = [it.text(), ...[1, 2, 3].map(() => it.make("erase").text())];
  assert.deepEqual(texts, ["9_cage.1112.16", "9_cage.1112.1", "9_cage.1112", "9"]);
});

test("a drag from the selected cage adds to it, and any other takes its cells", () => {
  const it = editor("9_cage.1112.15").tap(11).drag(12, 13);
  assert.equal(it.text(), "9_cage.111213.15");
  assert.equal(it.make("cancel").drag(13, 23).text(), "9_cage.1112.15_cage.1323");
  it.make("pickTool", "overlay").drag(12, 13).type("8");
  assert.equal(it.text(), "9_cage.1112.15_cage.1323_cage.1213.8");
});

test("a cage that was dragged a cell too far is mended in every natural way", () => {
  const tooFar = () => editor("9_cage.8999.6").drag(87, 88, 89).type("12");
  const mended = "9_cage.99.6_cage.8788.12";
  assert.equal(tooFar().drag(87, 88).text(), mended);
  assert.equal(tooFar().make("cancel").drag(88, 87).text(), mended);
  assert.equal(tooFar().tap(89).text(), mended);
  assert.equal(tooFar().make("cancel").tap(89, 89).text(), mended);
  assert.equal(tooFar().tap(89, 89).text(), tooFar().text());
  // The robbed cage is drawn again, from either end, and still has its sum.
  assert.equal(tooFar().drag(89, 99).text(), "9_cage.8788.12_cage.8999.6");
  assert.equal(tooFar().drag(99, 89).text(), "9_cage.8788.12_cage.8999.6");
  const slid = editor("9_cage.8999.6").drag(87, 88, 89, 88).type("12");
  assert.equal(slid.text(), "9_cage.8999.6_cage.8788.12");
  assert.equal(editor("9").drag(11, 12, 13, 14, 13, 12).text(), "9_cage.1112");
});

test("a slip or a tap on a fresh sum takes no cell out", () => {
  assert.equal(editor("9_cage.111213.6").drag(12, 22, 12).text(), "9_cage.111213.6");
  assert.equal(editor("9").drag(11, 12).type("9").tap(11).type("8").text(), "9_cage.1112.8");
});

test("a tap beside a cage adds to it until it has a sum or is ended", () => {
  const three = () => editor("9").drag(11, 12, 13);
  assert.equal(three().tap(22).type("12").text(), "9_cage.11121322.12");
  assert.equal(three().type("6").tap(22).type("4").text(), "9_cage.111213.6_cage.22.4");
  assert.equal(three().make("end").tap(22).type("4").text(), "9_cage.111213_cage.22.4");
  assert.equal(editor("4", "region").drag(11, 12, 13).tap(23).text(), "4_region.11121323");
});

test("a drag from a line's end carries it on", () => {
  const thermo = () => editor("9_thermo.111213", "thermo");
  assert.equal(thermo().drag(13, 14).drag(14, 25).text(), "9_thermo.1112131425");
  assert.equal(thermo().drag(13, 12).text(), "9_thermo.1112");
  assert.equal(thermo().drag(11, 21).text(), "9_thermo.111213_thermo.1121");
  assert.equal(editor("9", "arrow").drag(11, 12).drag(12, 13).text(), "9_arrow.11-111213");
  const renban = () => editor("9", "renban").drag(12, 13);
  assert.equal(renban().drag(12, 11).text(), "9_renban.131211");
  assert.equal(renban().make("end").drag(13, 14).text(), "9_renban.1213_renban.1314");
});

test("a stray tap is no part of the next drag", () => {
  assert.equal(editor("9").tap(99).drag(11, 12).text(), "9_cage.1112");
});

test("the first region replaces the boxes, and the last one draws itself", () => {
  const it = editor(writeDraft({ size: 4, marks: boxes(4) }), "region").drag(11, 12, 13, 23);
  assert.equal(it.text(), "4_region.11121323");
  it.drag(14, 24, 34, 33).tap(21, 22, 31, 41);
  assert.match(it.text(), /^4_region.32424344_region/);
  assert.equal(it.state.draft.marks.length, 4);
  assert.ok(hasBoxes(it.make("toggle", "boxes").state.draft));
  assert.equal(it.make("toggle", "boxes").text(), "4");
});

test("a line keeps its direction, shortens when dragged back, and needs two cells", () => {
  assert.equal(editor("9", "thermo").drag(33, 22, 21, 11, 21).text(), "9_thermo.332221");
  assert.equal(editor("9", "thermo").tap(33).make("finish").text(), "9");
  assert.equal(editor("9", "renban").tap(11, 22, 33).make("finish").text(), "9_renban.112233");
});

test("arrows share the circle or the oval that they start in", () => {
  const it = editor("9", "oval").drag(11, 12).make("pickTool", "arrow");
  it.drag(11, 12, 13, 14).drag(11, 21).drag(55, 66);
  assert.equal(it.text(), "9_arrow.1112-121314-1121_arrow.55-5566");
});

test("a dot goes from white to black to none, and takes a number", () => {
  const it = editor("9_odd.55", "dot");
  const texts = [it.tap(12, 11).text(), it.drag(11, 12).type("3").text(), it.tap(11, 12).text()];
  assert.deepEqual(texts, ["9_odd.55_white.1112", "9_odd.55_black.1112.3", "9_odd.55"]);
  assert.equal(it.state.selected, undefined);
});

test("outside clues and quadruples take their numbers", () => {
  assert.equal(editor("9", "sandwich").drag(19, 18, 17).type("0").text(), "9_sandwich.1918.0");
  assert.equal(editor("9", "little").tap(12, 23).type("31").text(), "9_little.1223.31");
  assert.equal(editor("9", "quad").tap(99).type("1124").text(), "9_quad.88.1124");
});

test("a clue replaces the one in its cell, and fits the size", () => {
  const it = editor("4_digit.11.1").type("35");
  assert.equal(it.text(), "4_digit.11.3");
  assert.equal(it.type("0").text(), "4");
});

test("another size keeps what fits, and Undo brings back the rest", () => {
  const text = "9_digit.11.9_digit.12.5_cage.5556.9_cage.2122.3_king";
  const it = editor(text).tap(99).make("resize", 5);
  assert.equal(it.text(), "5_digit.12.5_cage.2122.3_king");
  assert.equal(it.state.cursor, 0);
  assert.equal(it.make("undo").text(), text);
});

test("after any moves the draft can be written, and Undo leads back to its start", () => {
  let seed = 1;
  const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
  const cells = [11, 12, 13, 21, 22, 23, 31, 32, 44];
  for (let round = 0; round < 200; round++) {
    const start = writeDraft({ size: 4, marks: boxes(4) });
    const it = editor(start);
    for (let move = 0; move < 60; move++) {
      pick([
        () => it.make("pickTool", pick(Object.keys(TOOLS))),
        () => it.tap(pick(cells)),
        () => it.drag(pick(cells), pick(cells), pick(cells)),
        () => it.make("dragTo", cell(pick(cells))),
        () => it.type(pick([..."01249"])),
        () => it.make(pick(["erase", "finish", "undo", "redo", "cancel"])),
      ])();
      assert.ok(isDraft(it.text()), it.text());
      assert.ok(!it.state.selected || it.state.draft.marks.includes(it.state.selected));
    }
    while (it.state.past.length) it.make("undo");
    assert.equal(it.text(), start);
  }
});

function memory(items = new Map()) {
  const store = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
    key: (at) => [...items.keys()][at],
  };
  return () => ({ ...store, length: items.size });
}

const REST = { fields: {}, isSent: false, route: "/draw" };

test("a draft of version 1 opens with its undo history", () => {
  const text =
    '{"version":1,"draft":"4_cage.1112.3","past":["4"],"future":[],"tool":"dot",' +
    '"fields":{"title":"Mine"},"isSent":false,"route":"/draw","saved":1798761600000}';
  const it = editor("4");
  restore(it.state, load(memory(new Map([["sudolink:editor:4", text]])), "4"));
  assert.deepEqual(
    [it.state.tool, it.text(), it.make("undo").text()],
    ["dot", "4_cage.1112.3", "4"],
  );
});

test("a damaged draft is passed over, and a later release's is left alone", () => {
  const store = memory();
  for (const text of [
    "{",
    "null",
    '{"version":1,"draft":"x","past":[],"future":[]}',
    '{"version":2}',
  ]) {
    store().setItem(keyOf("4"), text);
    assert.equal(load(store, "4"), undefined);
  }
  assert.equal(save(store, "4", editor("4").state, REST), false);
  assert.equal(store().getItem(keyOf("4")), '{"version":2}');
});

test("unfinished drafts are all kept, and only the latest finished ones", () => {
  const store = memory();
  for (let sum = 3; sum < 17; sum++) {
    const start = `9_cage.1112.${sum}`;
    save(store, start, editor(start).drag(55, 56).state, { ...REST, isSent: sum > 8 });
  }
  assert.equal(otherDrafts(store, "9_cage.1112.3").length, 5);
  assert.equal(store().length, 6 + 5);
});
