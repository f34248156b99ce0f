// The moves for hints and checks. The server does the solving, and supplies each step's text and
// picture.

import { STAGES, enteredByMistake, isCarriedOut, stillThere, unwritten } from "./advice.js";
import { boardToAsk, hasRemovals, isListed, listCandidates } from "./candidates.js";
import { CELLS, bit, cellName, cellNamed, setOf } from "./cells.js";
import { beforeMistakes } from "./history.js";
import {
  hasEveryNote,
  isSolved,
  plainCandidates,
  writeEntry,
  writeList,
  removeNote,
} from "./marks.js";
import { writePosition } from "./position.js";
import { spread } from "./rules.js";
import { change } from "./state.js";

/**
 * @typedef {import("./state.js").Game} Game
 * @typedef {import("./advice.js").Candidate} Candidate
 * @typedef {{ mistakes: string[], lost: string[], candidates: string,
 *   steps: import("./advice.js").Step[], reveal: Candidate | null, goal: Candidate }} Reply
 *
 * @typedef {object} Question
 * @property {"hint" | "check" | "check-cell"} action
 * @property {string} path relative to the puzzle's path
 * @property {number} [cell] the one to check
 */

/**
 * @param {Game} game
 * @param {Question["action"]} action
 */
function ask(game, action) {
  if (isSolved(game)) return void (game.message = { kind: "solved" });
  if (!game.isProved) return void (game.message = { kind: "note", key: "unproved" });
  if (game.question?.action === action) return;
  const path = `at/${writePosition(boardToAsk(game))}/${action === "hint" ? "hint" : "check"}.json`;
  game.question = { action, path, cell: game.selection.at(-1) };
}

/**
 * @param {Game} game
 * @param {Question} question
 */
function count(game, { action, path, cell }) {
  const asked = action === "check-cell" ? `${path} ${cell}` : path;
  if (game.tally.finished || game.counted === asked) return;
  game.tally[action === "hint" ? "hints" : "checks"]++;
  Object.assign(game, { counted: asked, isDirty: true });
}

/**
 * Whether a reply must wait for the solution. The way back to before a mistake is worked out from
 * it. And where a removal has left a digit no place, the site may take the notes for box pairs.
 * @param {Game} game
 * @param {Reply} reply
 */
export const needsSolution = (game, { mistakes, lost }) =>
  mistakes.length + lost.length
    ? game.past.length > 0
    : hasRemovals(game) && !hasEveryNote(boardToAsk(game));

/** @type {(game: Game, cell: number) => boolean} */
function hasLostAnswer(game, cell) {
  const { solution, marks } = game;
  if (!solution || marks.entries[cell] || !isListed(game, cell)) return false;
  return !(marks.notes[cell] & bit(solution[cell]));
}

/**
 * @param {Game} game
 * @param {Question} question
 * @param {Reply} reply
 * @returns {import("./state.js").Message}
 */
function advice(game, { action, cell }, { mistakes, lost, candidates, steps, reveal, goal }) {
  const { marks } = game;
  const wrong = mistakes.map(cellNamed).filter((it) => action !== "check-cell" || it === cell);
  for (const cell of wrong) game.wrong[cell] = marks.entries[cell];
  if (action === "check-cell") {
    return { kind: "note", key: wrong.length ? "cell_wrong" : "cell_right", cell };
  }
  if (wrong.length) return { kind: "mistakes", cells: wrong, marks };
  const lacking = CELLS.filter(
    (cell) => lost.includes(cellName(cell)) || hasLostAnswer(game, cell),
  );
  if (lacking.length) return { kind: "lost", cells: lacking, marks };
  if (action === "check") return { kind: "note", key: "no_mistakes" };
  const sets = candidates.split(",").map((digits) => setOf([...digits].map(Number)));
  const hint = { goal, isTooHard: reveal !== null, marks, candidates: spread(game.rules, sets) };
  if (!steps.length) return { kind: "reveal", ...hint };
  return { kind: "step", step: steps[0], stage: STAGES.nudge, ...hint };
}

/**
 * @param {Game} game
 * @param {Candidate} candidate
 */
function place(game, { cell, digit }) {
  Object.assign(game, { selection: [cellNamed(cell)], highlightedDigit: 0 });
  change(game, (board) => writeEntry(board, cellNamed(cell), digit));
}

/**
 * Makes what the open hint shows in these cells their real notes, so that a removal can be made
 * there. The cells whose omissions the site has proved are listed too, or the next question would
 * lose those.
 * @param {Game} game
 * @param {import("./marks.js").Board} board
 * @param {number[]} cells
 */
export function listHinted(game, board, cells) {
  const [ghosts, plain, { notes }] = [unwritten(game), plainCandidates(game), game.marks];
  const shown = plain.map((set, cell) => set & (notes[cell] | ghosts[cell]));
  const proved = CELLS.filter((cell) => !ghosts[cell] && shown[cell] !== plain[cell]);
  listCandidates(board, [...cells, ...proved], shown);
}

/** @satisfies {Record<string, (game: Game, ...args: any[]) => unknown>} */
export const HINT_MOVES = {
  /** Asks for a hint, or goes on with the open one. It never erases a mistake or reveals a cell. */
  hint(game) {
    const { message } = game;
    if (message?.kind !== "step") return ask(game, "hint");
    const { step, stage } = message;
    if (isCarriedOut(game, step) || enteredByMistake(game, step)) return ask(game, "hint");
    HINT_MOVES[stage === STAGES.step + step.frames.length ? "apply" : "forward"](game);
  },
  check: (game) => ask(game, "check"),
  "check-cell"(game) {
    if (game.marks.entries[game.selection.at(-1) ?? -1]) ask(game, "check-cell");
    else game.message = { kind: "note", key: "nothing_to_check" };
  },
  rewind(game) {
    const marks = beforeMistakes(game);
    if (!marks) return;
    change(game, (board) => (board.marks = marks));
    game.message = { kind: "note", key: "rewound" };
  },

  /** @type {(game: Game, question: Question) => void} */
  slow(game, question) {
    if (game.question === question) game.message = { kind: "waiting" };
  },
  /** @type {(game: Game, question: Question, reply?: Reply) => void} */
  answered(game, question, reply) {
    if (game.question !== question) return;
    game.question = null;
    if (!reply) return void (game.message = { kind: "note", key: "offline" });
    count(game, question);
    game.message = advice(game, question, reply);
  },

  forward({ message }) {
    if (message?.kind !== "step") return;
    message.stage = Math.min(message.stage + 1, STAGES.step + message.step.frames.length);
  },
  back({ message }) {
    if (message?.kind === "step" && message.stage > STAGES.step) message.stage--;
  },
  skip(game) {
    if (game.message?.kind === "step") game.message = { ...game.message, kind: "reveal" };
  },

  /** Does what the open advice says, or as much of it as is left. */
  apply(game) {
    const { message } = game;
    if (message?.kind === "reveal") place(game, message.goal);
    if (message?.kind === "lost") {
      const plain = plainCandidates(game);
      change(game, (board) => message.cells.forEach((cell) => writeList(board, cell, plain[cell])));
    }
    if (message?.kind === "mistakes") {
      change(game, (board) => message.cells.forEach((cell) => writeEntry(board, cell, 0)));
    }
    if (message?.kind !== "step") return;
    if (message.step.placement) return place(game, message.step.placement);
    const left = stillThere(game, message.step.eliminations);
    change(game, (board) => {
      listHinted(
        game,
        board,
        left.map((it) => cellNamed(it.cell)),
      );
      for (const { cell, digit } of left) removeNote(board, cellNamed(cell), digit);
    });
  },
};
