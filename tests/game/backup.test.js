// One device's export, imported on another.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { storedResults } from "../../assets/web/scripts/game/results.js";
import { importBackup, writeBackup } from "../../assets/web/scripts/record/backup.js";
import { MemoryStorage, tab } from "../support/game.js";
import { CHAINS, HARD } from "../support/puzzles.js";

const SAMPLE = readFileSync(new URL("../data/backup-1.json", import.meta.url), "utf8");
const send = (from, to) => importBackup(to.storage, writeBackup(from.storage, []));
const board = (t) => t.reload().game.marks.entries.join("");

beforeEach((t) => {
  let now = 1.8e12;
  t.mock.method(Date, "now", () => (now += 1000));
});

/** Two devices with the same first moves. */
function twins() {
  const one = tab().do("tick", 60).press("r1c2", 7).press("r1c3", 2);
  const other = { storage: new MemoryStorage() };
  send(one, other);
  return [one, tab(other)];
}

test("a version 1 backup opens whole, however it is indented", () => {
  for (const text of [
    SAMPLE,
    JSON.stringify(JSON.parse(SAMPLE), null, 2).replaceAll("\n", "\r\n"),
  ]) {
    const storage = new MemoryStorage();
    assert.equal(importBackup(storage, text).length, 7);
    assert.deepEqual([...storage.items], JSON.parse(SAMPLE).items);
    const t = tab({ storage });
    assert.deepEqual([t.entry("r1c3"), t.game.tally.aids], [2, ["solution"]]);
    assert.deepEqual(importBackup(storage, text), []);
  }
});

test("whichever side has played on wins, and an undo is a move too", () => {
  for (const playOn of [(t) => t.press("r1c4", 3), (t) => t.do("undo")]) {
    for (const pauses of [0, 20]) {
      const [one, other] = twins();
      playOn(other);
      // More saves than a game's trail lists.
      for (let count = 0; count < pauses; count++) other.do("pause");
      const expected = board(other);
      assert.deepEqual(send(one, other), []);
      send(other, one);
      assert.deepEqual([board(one), board(other)], [expected, expected]);
    }
  }
});

test("where both have played on, both keep their moves, and Undo brings back a cell that both wrote in", () => {
  const [one, other] = twins();
  one.erase("r1c3").press("r1c4", 3).press("r9c1", 1).do("tick", 30).press("r2c1", 6, "notes");
  other.do("tick", 100).press("r1c5", 6).press("r9c1", 7);
  const [file, own] = [writeBackup(other.storage, []), board(one)];
  importBackup(one.storage, file);
  const t = one.reload();
  assert.deepEqual(["r1c2", "r1c3", "r1c4", "r1c5", "r9c1"].map(t.entry), [7, 0, 3, 6, 7]);
  assert.deepEqual([t.set("r2c1"), t.game.tally.seconds], ["6", 160]);

  // The tab that was open takes the merged game, and the same file adds nothing later.
  assert.equal(one.do("close").entry("r9c1"), 7);
  t.erase("r1c5");
  for (let count = 0; count < 20; count++) t.do("pause");
  assert.deepEqual(importBackup(t.storage, file), []);
  assert.equal(board(t.do("undo").do("undo").do("undo")), own);
});

test("games that were begun apart add up, and a solved one stays solved", () => {
  const [one, other] = [
    tab().do("tick", 60).press("r1c2", 7),
    tab().do("tick", 30).press("r1c3", 2),
  ];
  send(other, one);
  assert.deepEqual([board(one).slice(0, 3), one.reload().game.tally.seconds], ["072", 90]);

  const solved = tab().do("tick", 500).solve();
  const later = tab().press("r1c2", 1);
  send(solved, later);
  assert.deepEqual([board(later), later.reload().game.tally.finished], [board(solved), true]);
});

test("of two results, the first solve stands on both devices", () => {
  const [one, other] = [tab().do("tick", 500).solve(), tab().do("tick", 20).solve()];
  send(other, one);
  send(one, other);
  const times = [one, other].flatMap((t) => storedResults(() => t.storage).map((it) => it.seconds));
  assert.deepEqual(times, [500, 500]);
});

test("a file that is foreign, cut, changed or newer is refused whole", () => {
  const storage = new MemoryStorage();
  const later = tab().press("r1c2", 7).storage;
  later.setItem(`sudolink:game:${CHAINS.grid}`, '{"version":4}');
  for (const [text, cause] of [
    ...["", "null", "[]", HARD.grid, '{"version":9}'].map((it) => [it, "foreign"]),
    [SAMPLE.slice(0, -200), "damaged"],
    [SAMPLE.replace("95.5", "15.5"), "damaged"],
    [SAMPLE.replace('"version":1', '"version":2'), "newer"],
    [writeBackup(later, []), "newer"],
  ]) {
    assert.deepEqual([importBackup(storage, text), storage.length], [cause, 0], text.slice(0, 40));
  }
});

test("what leads off the site or cannot be shown is never exported", () => {
  const storage = new MemoryStorage();
  const result = { version: 1, name: HARD.grid, path: "/a" };
  for (const fault of [
    {},
    { path: "//other.example" },
    { at: 9e99, on: "2027-01-01" },
    { about: { size: 9, rules: "x" } },
  ]) {
    storage.setItem(`sudolink:result:${HARD.grid}`, JSON.stringify({ ...result, ...fault }));
    assert.equal(
      JSON.parse(writeBackup(storage, [])).items.length,
      Number(!Object.keys(fault).length),
    );
  }
});

test("an import that does not fit changes nothing", () => {
  const { storage } = tab().press("r9c1", 7);
  const before = [...storage.items];
  storage.room = storage.used + SAMPLE.length / 2;
  assert.deepEqual([importBackup(storage, SAMPLE), [...storage.items]], ["full", before]);
});

test("time that was spent without a move is not turned back", () => {
  const [one, other] = twins();
  other.do("tick", 80).slot.saveTime(other.game);
  one.do("tick", 5).press("r1c4", 3);
  send(one, other);
  send(other, one);
  assert.deepEqual(
    [one, other].map((t) => [t.reload().entry("r1c4"), t.reload().game.tally.seconds]),
    [
      [3, 140],
      [3, 140],
    ],
  );
  assert.deepEqual([send(one, other), send(other, one)], [[], []]);
});

test("a restart on one device is not mixed with the moves on the other", () => {
  const [one, other] = twins();
  const restarted = board(other.do("start-over").press("r9c1", 7));
  const own = board(one.press("r1c4", 3));
  send(other, one);
  assert.deepEqual([board(one), one.reload().game.tally.seconds], [own, 60]);
  assert.equal(board(one.reload().do("undo")), restarted);
});
