import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bit } from "../../assets/web/scripts/game/cells.js";
import { writePosition } from "../../assets/web/scripts/game/position.js";
import { tab } from "../support/game.js";

test("a mark goes into every selected cell, and out of them once all have it", () => {
  const t = tab().press("r1c2", 7, "notes").press("r1c1 r1c2 r1c3", 7, "notes");
  assert.deepEqual([t.set("r1c1"), t.set("r1c2"), t.set("r1c3")], ["", "7", "7"]);
  t.do("press", 7, "notes").do("press", 2, "corners").do("press", 4, "colours");
  assert.deepEqual([t.set("r1c2"), t.set("r1c2", "corners")], ["", "2"]);
  assert.deepEqual([t.set("r1c1", "corners"), t.set("r1c1", "colours")], ["", "4"]);
});

test("a selection is added to and taken from, but never emptied", () => {
  const t = tab().do("select", [1]).do("select", [2], "add").do("select", [3], "toggle");
  assert.deepEqual(t.do("select", [2], "toggle").game.selection, [1, 3]);
  assert.deepEqual(t.do("close").do("select", [3], "toggle").game.selection, [3]);
});

test("erasing takes one layer at a time", () => {
  const t = tab().press("r1c2", 1, "colours").do("press", 2, "corners").do("press", 3, "notes");
  t.do("press", 7);
  const layers = () => [
    t.entry("r1c2"),
    ...["notes", "corners", "colours"].map((l) => t.set("r1c2", l)),
  ];
  const seen = [1, 2, 3, 4].map(() => (t.do("erase"), layers().join()));
  assert.deepEqual(seen, ["0,3,2,1", "0,,2,1", "0,,,1", "0,,,"]);
});

test("a second fill keeps every removal, and fills only cells with no notes", () => {
  const t = tab().do("fill").press("r1c2", 1, "notes").erase("r1c3").do("fill");
  assert.deepEqual([t.set("r1c2"), t.set("r1c3")], ["2356789", "126789"]);
  assert.equal(t.do("fill").game.message.key, "all_noted");
});

test("notes that a digit cleared come back when it goes, whenever they were filled", () => {
  const { notes } = tab().do("fill").game.marks;
  const before = tab().do("fill").press("r1c2", 8).reload().erase("r1c2");
  const after = tab().press("r1c2", 8).do("fill").reload().erase("r1c2").do("fill");
  const twice = tab().do("fill").press("r1c2", 8).press("r1c9", 8).erase("r1c2");
  assert.ok(!twice.set("r1c4").includes("8"));
  for (const t of [before, after, twice.erase("r1c9")]) assert.deepEqual(t.game.marks.notes, notes);
});

test("a removal that the player made stays when a digit beside it comes and goes", () => {
  const t = tab().do("fill").press("r1c3", 8, "notes").press("r1c2", 8).erase("r1c2");
  assert.equal(t.set("r1c3"), "12679");
  assert.equal(t.press("r1c2", 7).erase("r1c3").erase("r1c2").set("r1c3"), "");
});

test("a sent position's wrong digit gives its notes back too", () => {
  const { marks } = tab().do("fill").press("r1c2", 8).game;
  assert.equal(tab({ entries: "08", notes: marks.notes }).erase("r1c2").set("r1c3"), "126789");
});

test("the finish stands, whatever is undone, redone or asked after it", () => {
  const t = tab().do("tick", 60).solve();
  const tally = structuredClone(t.game.tally);
  t.do("undo").do("tick", 30).ask("check").do("redo").do("tick", 30);
  assert.deepEqual([t.game.tally, t.reload().game.tally], [tally, tally]);
  assert.deepEqual([tally.seconds, t.game.message.kind], [60, "solved"]);
});

test("a restart begins a new count, and undoing it hides no help", () => {
  const t = tab().press("r1c2", 7).do("tick", 60).ask("check").do("start-over");
  assert.deepEqual([t.game.tally.seconds, t.game.tally.checks, t.entry("r1c2")], [0, 0, 0]);
  const back = t.do("tick", 5).ask("check").reload().do("undo");
  assert.deepEqual(
    [back.game.tally.seconds, back.game.tally.checks, back.entry("r1c2")],
    [65, 2, 7],
  );
});

test("a paused game takes no move and no time, after a reload too", () => {
  const t = tab().do("pause").reload().press("r1c2", 7).do("tick", 9);
  assert.deepEqual([t.game.paused, t.entry("r1c2"), t.game.tally.seconds], [true, 0, 0]);
});

test("positions are written as the golden links have them", () => {
  const read = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8");
  const grids = read("golden-links.tsv").split("\n");
  for (const line of read("golden-notes.tsv").trim().split("\n").slice(1)) {
    const [path, entries, marks] = line.split("\t");
    const [token, position] = path.split("/at/");
    const grid = grids.find((it) => it.startsWith(`${token}\t`)).split("\t")[1];
    const notes = marks.split(",").map((run) => [...run].reduce((set, d) => set | bit(d), 0));
    assert.equal(writePosition(tab({ grid, entries, notes }).game), position);
  }
  assert.equal(writePosition(tab().press("r1c2", 7).press("r1c3", 2, "corners").game), "7zze");
});
