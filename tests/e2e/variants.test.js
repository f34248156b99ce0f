// The game's script and the server must agree on every variant's rules and positions.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { bit, digitsOf, setOf } from "../../assets/web/scripts/game/cells.js";
import {
  clashing,
  givenMarks,
  isSolved,
  plainCandidates,
} from "../../assets/web/scripts/game/marks.js";
import { writePosition } from "../../assets/web/scripts/game/position.js";
import { allDigits, spread } from "../../assets/web/scripts/game/rules.js";
import { rulesOf } from "../../assets/web/scripts/variant/rules.js";
import { startServer } from "../support/server.js";
import { VARIANTS, variantData } from "../support/variants.js";

const server = await startServer();
after(server.stop);
const get = (path) => fetch(server.origin + path);
const variantAt = async (path) => variantData(await (await get(path)).text());

/** The editor makes a link of the same rules with these digits as further clues. */
async function withClues(draft, entries) {
  const name = (cell) => `${Math.floor(cell / 9) + 1}${(cell % 9) + 1}`;
  const marks = entries.map((digit, cell) => (digit ? `_digit.${name(cell)}.${digit}` : ""));
  return new URL((await get(`/new?draft=${draft}${marks.join("")}`)).url).pathname;
}

for (const [name, { path, grid, solution }] of Object.entries(VARIANTS)) {
  test(`${name}: clashes and positions are the server's`, async () => {
    const rules = rulesOf(await variantAt(path));
    const [, draft] = (await (await get(`${path}/edit`)).text()).match(
      /name="draft" value="(.*?)"/,
    );
    const [clues, answers] = [grid, solution].map((it) => spread(rules, [...it].map(Number)));
    const none = clues.map(() => 0);
    const boardOf = (entries, notes = none) => ({
      rules,
      clues,
      marks: givenMarks({ rules, clues }, entries, notes),
    });

    for (const share of [0, 2, 4, 6, 8, 10]) {
      const entries = answers.map((it, cell) =>
        !clues[cell] && (cell * 7 + share) % 11 < share ? it : 0,
      );
      const board = boardOf(entries);
      if (isSolved(board)) continue;
      assert.deepEqual(clashing(board), []);
      const fits = (cell, digit) => !clashing(boardOf(entries.with(cell, digit))).length;
      const free = rules.cells.map((cell) =>
        clues[cell] || entries[cell]
          ? []
          : digitsOf(allDigits(rules.size)).filter((it) => fits(cell, it)),
      );
      const fitting = (await variantAt(await withClues(draft, entries))).digits;
      assert.deepEqual(
        rules.cells.map((cell) => digitsOf(fitting[cell])),
        free,
      );

      // Filled notes hold every digit that fits. With a note for each 1 too, they take the other form.
      const filled = plainCandidates(board).map((set, cell) => set & rules.fitting[cell]);
      assert.ok(rules.cells.every((cell, at) => !(setOf(free[at]) & ~filled[cell])));
      for (const notes of [filled, filled.map((set) => set && set | bit(1))]) {
        const facts = await (
          await get(`${path}/at/${writePosition(boardOf(entries, notes))}.json`)
        ).json();
        assert.equal(facts.entries, rules.cells.map((cell) => entries[cell]).join(""));
        assert.equal(facts.notes, rules.cells.map((cell) => digitsOf(notes[cell]).join("")).join());
      }
    }
    assert.ok(isSolved(boardOf(answers.map((it, cell) => (clues[cell] ? 0 : it)))));
  });
}
