import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gameFragment, importGame } from "../../assets/web/scripts/game/transfer.js";
import { MemoryStorage, tab } from "../support/game.js";
import { CHAINS, HARD } from "../support/puzzles.js";

const KEY = `sudolink:game:${HARD.grid}`;
const golden = (version) =>
  JSON.parse(readFileSync(new URL(`../data/saved-game-${version}.json`, import.meta.url)));

function opening({ key = KEY, value }) {
  const storage = new MemoryStorage();
  storage.setItem(key, value);
  return tab({ storage });
}

test("a version 1 game opens whole, and is whole after its first save as version 3", () => {
  const t = opening(golden(1));
  assert.equal(t.storage.getItem(KEY), golden(1).value);
  for (const it of [t, t.press("r9c1", 7).reload()]) {
    assert.deepEqual([it.entry("r1c2"), it.entry("r1c7"), it.set("r1c3")], [5, 9, "1279"]);
    assert.deepEqual([it.game.tally.seconds, it.game.tally.uncounted], [3723, true]);
  }
  assert.equal(JSON.parse(t.storage.getItem(KEY)).version, 3);
});

test("a version 2 game opens whole", () => {
  const t = opening(golden(2));
  const { seconds, hints, checks } = t.game.tally;
  assert.deepEqual([t.game.paused, seconds, hints, checks], [true, 95, 1, 1]);
  assert.deepEqual([t.entry("r1c2"), t.set("r1c3"), t.set("r1c4", "corners")], [7, "2", "3"]);
  assert.equal(t.set("r1c1", "colours"), "5");
  assert.equal(t.do("pause").do("redo").entry("r1c7"), 9);
  assert.equal(t.erase("r1c2").set("r1c3"), "27");
  while (t.game.past.length) t.do("undo");
  assert.deepEqual([t.entry("r2c8"), t.game.tally.seconds], [0, 135]);
});

test("a version 2 game's removals stay removals, and its own notes stay its own", () => {
  const t = tab().press("r9c1", 2, "notes").press("r9c1", 3, "notes");
  t.do("fill").press("r1c2", 8, "notes").press("r1c7", 9).do("undo");
  // Version 2 had no seventh layer.
  const older = JSON.parse(t.storage.getItem(KEY));
  for (const change of [...older.past, ...older.future]) {
    change.flips = change.flips.filter((_, at, all) => all[at - (at % 2)] < 81 * 6);
  }
  const now = opening({ value: JSON.stringify({ ...older, version: 2, listed: undefined }) });
  assert.deepEqual([now.game.marks, now.game.future], [t.game.marks, t.game.future]);
  assert.equal(now.erase("r1c3").do("fill").set("r1c2"), t.set("r1c2"));
  for (let move = 0; move < 4; move++) now.do("undo");
  assert.deepEqual([now.set("r9c1"), now.game.marks.listed.includes(1)], ["23", false]);
});

test("a version 3 game opens whole", () => {
  const t = opening(golden(3));
  assert.deepEqual(
    [t.entry("r1c7"), t.game.wrong[6], t.game.tally.aids],
    [5, 5, ["solution", "auto_check"]],
  );
  assert.deepEqual([t.set("r1c2"), t.set("r9c1", "corners")], ["123679", "2"]);
  assert.equal(t.erase("r1c3").do("fill").set("r1c2"), "123679");
  while (t.game.past.length) t.do("undo");
  assert.deepEqual(t.game.marks, t.game.start);
});

test("a tab that missed four moves builds on them, and cannot close over them", () => {
  const stale = tab().press("r1c2", 7);
  const fresh = stale.reload().press("r1c3", 2).press("r1c4", 3).press("r1c5", 6).press("r1c6", 8);
  stale.game.tally.seconds = 500;
  stale.slot.saveTime(stale.game);
  assert.equal(fresh.reload().entry("r1c6"), 8);
  const both = stale.press("r1c7", 9).reload();
  assert.equal(both.game.marks.entries.slice(0, 7).join(""), "0723689");
  assert.equal(both.do("undo").do("undo").entry("r1c6"), 0);
});

test("of two tabs that write at one moment, neither loses its move", () => {
  const first = tab().do("fill");
  const [second, seen] = [first.reload(), first.storage.getItem(KEY)];
  first.press("r1c2", 7);
  first.storage.setItem(KEY, seen);
  second.press("r1c3", 2).press("r9c1", 3, "notes");
  const { game } = first.do("close").reload();
  const inTurn = tab().do("fill").press("r1c2", 7).press("r1c3", 2).press("r9c1", 3, "notes");
  assert.deepEqual(game.marks, inTurn.game.marks);
});

test("the time before the first move is kept, and a stale time does not undo a restart", () => {
  const t = tab().do("tick", 42);
  t.slot.saveTime(t.game);
  assert.equal(t.reload().game.tally.seconds, 42);
  t.reload().press("r1c2", 7).do("start-over");
  t.slot.saveTime(t.game);
  assert.equal(t.reload().game.tally.seconds, 0);
});

test("a full store gives up only the undo of solved games, and then says that it is full", () => {
  const solved = tab({ grid: CHAINS.grid }).do("fill").solve(CHAINS);
  const { storage } = solved;
  const unfinished = `sudolink:game:${HARD.grid}:7zze`;
  storage.setItem(unfinished, golden(2).value);
  storage.room = storage.used;
  const t = tab({ storage }).press("r1c2", 7);
  assert.deepEqual([t.game.saveError, t.reload().entry("r1c2")], [null, 7]);
  assert.ok(solved.reload().game.tally.finished);

  storage.room = storage.used;
  assert.equal(t.do("fill").game.saveError, "full");
  t.slot.deleteFinishedGames();
  storage.room += 1000;
  assert.equal(t.press("r1c3", 2).game.saveError, null);
  assert.deepEqual([...storage.items.keys()], [`sudolink:result:${CHAINS.grid}`, unfinished, KEY]);
  assert.equal(storage.getItem(unfinished), golden(2).value);
});

test("moves that could not be saved outlast another tab's save", () => {
  const t = tab().press("r1c2", 7);
  t.storage.room = 0;
  t.do("fill");
  t.storage.room = Infinity;
  t.reload().press("r9c1", 7);
  const both = t.do("close").reload();
  assert.deepEqual([both.entry("r9c1"), both.set("r1c3")], [7, "12689"]);
});

test("a later release's game is left alone, and damaged history costs only the history", () => {
  const later = opening({ value: '{"version":4}' }).press("r1c2", 7);
  assert.deepEqual(
    [later.game.saveError, later.storage.getItem(KEY)],
    ["blocked", '{"version":4}'],
  );
  for (const past of [7, [null], [{ flips: [999, 1] }], [{ flips: [0, 1] }], [{ flips: [1, 8] }]]) {
    const t = opening({ value: JSON.stringify({ ...JSON.parse(golden(2).value), past }) });
    assert.deepEqual([t.entry("r1c2"), t.game.past], [7, []]);
  }
});

test("a game that does not fit outlasts a reload of its tab, undo and all", () => {
  const t = tab().press("r1c2", 7);
  t.storage.room = 0;
  const again = t.press("r1c3", 2).reload({ spare: t.spare });
  assert.deepEqual([again.entry("r1c3"), again.game.saveError], [2, "full"]);
  t.storage.room = Infinity;
  assert.deepEqual([again.do("undo").reload().entry("r1c2"), t.spare.length], [7, 0]);
});

const carry = (from, to) => {
  assert.ok(importGame(to.game, gameFragment(from.game)));
  return to;
};

test("a carried game keeps its undo, and replaces an earlier state of itself", () => {
  const embed = tab().press("r1c2", 7);
  const site = carry(embed, tab());
  carry(embed.press("r1c3", 2), site);
  assert.deepEqual([site.entry("r1c3"), site.game.past.length, site.game.message], [2, 2, null]);
});

test("a carried game never sets back one that has gone on from it", () => {
  const embed = tab().press("r1c2", 7);
  const site = carry(embed, tab()).press("r1c3", 2);
  assert.equal(carry(embed, site).entry("r1c3"), 2);
});

test("a different game that was there is one undo away, with its time", () => {
  const site = tab().press("r1c7", 9).do("tick", 90);
  carry(tab().press("r1c2", 7), site);
  assert.deepEqual(
    [site.entry("r1c2"), site.entry("r1c7"), site.game.message.key],
    [7, 0, "carried"],
  );
  site.do("undo");
  assert.deepEqual([site.entry("r1c2"), site.entry("r1c7"), site.game.tally.seconds], [0, 9, 90]);
});

test("a fragment that holds no game changes nothing", () => {
  const { game } = tab();
  assert.equal(gameFragment(game), "");
  for (const fragment of ["", "#share", "#game=", "#game=%", `#game=${btoa("[1]")}`]) {
    assert.equal(importGame(game, fragment), false);
  }
});
