// Whole games by hints alone, with the page's own moves and a real server, in each way of pencilling.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { isCarriedOut } from "../../assets/web/scripts/game/advice.js";
import { boardToSend, candidatesOf, isListed } from "../../assets/web/scripts/game/candidates.js";
import { CELLS, bit, cellNamed, digitsOf } from "../../assets/web/scripts/game/cells.js";
import { digitsOn, isSolved, plainCandidates } from "../../assets/web/scripts/game/marks.js";
import { play } from "../../assets/web/scripts/game/moves.js";
import { writePosition } from "../../assets/web/scripts/game/position.js";
import { rulesOf } from "../../assets/web/scripts/variant/rules.js";
import { tab } from "../support/game.js";
import { CHAINS, DAILY, HARD } from "../support/puzzles.js";
import { startServer } from "../support/server.js";
import { VARIANTS, variantData } from "../support/variants.js";

const server = await startServer();
after(server.stop);

async function withRules(name) {
  const page = await fetch(server.origin + VARIANTS[name].path);
  return { ...VARIANTS[name], rules: rulesOf(variantData(await page.text())) };
}
const PUZZLES = [
  ...[HARD, CHAINS, ...DAILY.slice(2)].map((it) => ({ ...it, path: `/${it.grid}` })),
  ...(await Promise.all(["4x4", "killer", "jigsaw", "kropki"].map(withRules))),
];

const isPair = (plain, cell, digit, { regionPeers }) =>
  regionPeers[cell].filter((it) => plain[it] & bit(digit)).length === 1;
const isFullCell = (_, cell) => cell % 3 === 0;

/** Which candidates the player writes, and before which hint they press "Fill notes". */
const STYLES = {
  none: { writes: () => false },
  "box pairs": { writes: isPair },
  "some cells in full": { writes: isFullCell },
  "a mix": { writes: (...it) => isPair(...it) || isFullCell(...it) },
  "every cell by hand": { writes: () => true },
  "box pairs, then Fill notes": { writes: isPair, fillsAt: 25 },
};

function pencil(game, writes) {
  const plain = plainCandidates(game);
  for (const cell of CELLS.filter((cell) => !isListed(game, cell))) {
    for (const digit of digitsOf(
      plain[cell] & ~game.marks.notes[cell] & ~game.marks.corners[cell],
    )) {
      if (!writes(plain, cell, digit, game.rules)) continue;
      play(game, "select", [cell]);
      play(game, "press", digit, "notes");
    }
  }
}

for (const [name, { writes, fillsAt }] of Object.entries(STYLES)) {
  test(`with ${name}, each hint is new and follows from those before, and the game ends`, async () => {
    for (const { path, rules, grid, solution } of PUZZLES) {
      const { game } = tab({ rules, grid });
      const removed = CELLS.map(() => 0);
      for (let turn = 0; !isSolved(game); turn++) {
        play(game, "close");
        pencil(game, writes);
        if (turn === fillsAt) {
          // It leaves out what a variant's rules forbid beside the clues.
          for (const cell of CELLS.filter((it) => rules && !isListed(game, it)))
            removed[cell] |= ~rules.fitting[cell];
          play(game, "fill");
        }
        const expected = plainCandidates(game).map((set, cell) => set & ~removed[cell]);
        assert.deepEqual(candidatesOf(game), expected, `${path} before hint ${turn}`);

        const sent = `${server.origin}${path}/at/${writePosition(boardToSend(game))}`;
        assert.deepEqual((await (await fetch(`${sent}/check.json`)).json()).lost, [], sent);

        play(game, "hint");
        const reply = await fetch(`${server.origin}${path}/${game.question.path}`);
        play(game, "answered", game.question, await reply.json());
        const { kind, step, candidates } = game.message;
        assert.deepEqual([kind, candidates], ["step", expected], `${path} at hint ${turn}`);
        assert.ok(!isCarriedOut(game, step));
        for (const { cell, digit } of step.eliminations) removed[cellNamed(cell)] |= bit(digit);
        play(game, "apply");
      }
      assert.equal(game.rules.cells.map((cell) => digitsOn(game)[cell]).join(""), solution);
    }
  });
}
