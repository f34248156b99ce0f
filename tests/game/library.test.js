import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { removeGame, unfinishedGames } from "../../assets/web/scripts/game/library.js";
import { MemoryStorage, tab } from "../support/game.js";
import { HARD } from "../support/puzzles.js";

const KEY = `sudolink:game:${HARD.grid}`;
const golden = (version) =>
  JSON.parse(readFileSync(new URL(`../data/saved-game-${version}.json`, import.meta.url))).value;
const changed = (fields) => JSON.stringify({ ...JSON.parse(golden(2)), ...fields });

function listed(...items) {
  const storage = new MemoryStorage();
  for (const [key, value] of items) storage.setItem(key, value);
  return unfinishedGames(() => storage).map(({ path }) => path);
}

test("games saved with no address are listed by their clues", () => {
  for (const version of [1, 2]) assert.deepEqual(listed([KEY, golden(version)]), [`/${HARD.grid}`]);
  assert.deepEqual(listed([`${KEY}:e9zz`, golden(2)]), [`/${HARD.grid}/at/e9zz`]);
});

test("the latest comes first, and an address never leaves the site", () => {
  assert.deepEqual(
    listed(
      [KEY, changed({ path: "//other.example", saved: 1 })],
      [`${KEY}:e9zz`, changed({ path: "/~a/at/e9zz", saved: 2 })],
    ),
    ["/~a/at/e9zz", `/${HARD.grid}`],
  );
});

test("what is finished, untouched, damaged or of a later release is left out", () => {
  const untouched = { entries: "0".repeat(81), notes: [], corners: [] };
  for (const value of [{ finished: true }, untouched, { version: 4 }].map(changed).concat("{")) {
    assert.deepEqual(listed([KEY, value]), []);
  }
  assert.deepEqual(listed(["sudolink:game:x", golden(2)]), []);
  assert.deepEqual(
    unfinishedGames(() => assert.fail("blocked")),
    [],
  );
});

test("a game's time runs on after its last move, and a removed game can be put back", () => {
  const t = tab().press("r1c2", 7).do("tick", 90);
  t.slot.saveTime(t.game);
  const times = () => unfinishedGames(() => t.storage).map(({ seconds }) => seconds);
  assert.deepEqual(times(), [90]);
  const restore = removeGame(t.storage, HARD.grid);
  assert.equal(t.storage.length, 0);
  restore();
  assert.deepEqual(times(), [90]);
});
