import assert from "node:assert/strict";
import { test } from "node:test";
import { STAGES, isCarriedOut } from "../../assets/web/scripts/game/hints.js";
import { tab } from "../support/game.js";
import { HARD } from "../support/puzzles.js";

const goal = { cell: "r1c2", digit: 7 };
const eliminations = ["r1c2", "r1c3"].map((cell) => ({ cell, digit: 8 }));
const removal = {
  placement: null,
  candidates: [goal],
  eliminations,
  frames: [],
  needs_candidates: true,
};
const hint = (step = removal) => ({ steps: [step], reveal: null, goal });
const rewind = (t) => t.ask("rewind", { solution: HARD.solution });

test("a hint stays while it is carried out by hand, and applies what is left", () => {
  const t = tab().do("fill").ask("hint", hint()).do("hint").do("hint").press("r1c2", 8, "notes");
  assert.deepEqual([t.game.message.stage, isCarriedOut(t.game, removal)], [STAGES.step, false]);
  t.do("apply");
  assert.deepEqual([t.set("r1c3"), isCarriedOut(t.game, removal)], ["12679", true]);
  assert.equal(t.do("hint").game.question.action, "hint");
});

test("a removal from a cell with no notes leaves it its other candidates", () => {
  const applied = tab().ask("hint", hint()).do("apply");
  const byHand = tab().ask("hint", hint()).do("hint").do("hint").press("r1c2 r1c3", 8, "notes");
  for (const t of [applied, byHand])
    assert.deepEqual([t.set("r1c3"), t.set("r1c4")], ["12679", ""]);
});

test("a hint for a digit goes when that digit is in, and no sooner", () => {
  const t = tab().ask("hint", hint({ ...removal, placement: goal, eliminations: [] }));
  assert.equal(t.press("r1c3", 2).press("r1c2", 3).game.message.kind, "step");
  assert.equal(t.press("r1c2", 7).game.message, null);
});

test("a chain is stepped through in both directions, and stops at its ends", () => {
  const t = tab().ask("hint", hint({ ...removal, frames: [{}, {}] }));
  const stages = (move) => [1, 2, 3, 4, 5].map(() => t.do(move).game.message.stage);
  assert.deepEqual(
    [stages("forward"), stages("back")],
    [
      [1, 2, 3, 4, 4],
      [3, 2, 2, 2, 2],
    ],
  );
});

test("the hint key erases no mistake, and wrong digits come before lost notes", () => {
  const reply = { mistakes: ["r1c2"], lost: ["r1c3"] };
  const t = tab().press("r1c2", 1).press("r1c3", 9, "notes").ask("hint", reply).ask("hint", reply);
  assert.deepEqual([t.game.message.kind, t.entry("r1c2"), t.game.tally.hints], ["mistakes", 1, 1]);
  t.do("apply")
    .ask("hint", { lost: ["r1c3"] })
    .do("apply");
  assert.deepEqual([t.entry("r1c2"), t.set("r1c3"), t.game.tally.hints], [0, "126789", 2]);
});

test("an answer about an older board is dropped", () => {
  const t = tab().do("hint");
  const { question } = t.game;
  t.press("r1c2", 7).do("answered", question, { mistakes: [], lost: [], ...hint() });
  assert.deepEqual([t.game.message, t.game.tally.hints], [null, 0]);
});

test("going back restores digits and notes from before the first mistake that still stands", () => {
  const t = tab().do("fill").press("r1c9", 8).erase("r1c9").press("r1c7", 9);
  const { marks } = t.game;
  t.press("r1c2", 8).press("r1c3", 1, "notes").press("r1c2", 3).press("r2c8", 4);
  const back = rewind(t.reload());
  assert.deepEqual(back.game.marks, marks);
  assert.equal(back.do("undo").entry("r2c8"), 4);
});

test("a true note that was removed is a mistake, and notes half written are none", () => {
  const t = tab().press("r9c1", 2, "notes").do("fill").press("r2c8", 4);
  const { marks } = t.game;
  assert.deepEqual(rewind(t.press("r1c2", 7, "notes").press("r1c3", 7)).game.marks, marks);
  assert.equal(rewind(t).set("r9c1"), "", "unless nothing else is wrong");
  assert.equal(rewind(tab({ entries: "01" }).press("r2c8", 4)).game.message.key, "not_rewound");
});

test("a step is not called done once a note that it rests on has gone too", () => {
  const open = () => tab().do("fill").ask("hint", hint()).do("hint").do("hint");
  assert.equal(open().do("apply").game.question, null);
  assert.equal(open().press("r1c2", 7, "notes").do("apply").game.question.action, "hint");
});
