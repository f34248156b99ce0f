// The moves for hints and checks. The server does the solving, and supplies each step's text and
// picture.

import { bit, cellNamed } from "./cells.js";
import { beforeMistakes } from "./history.js";
import { isSolved, unnoted, writeEntry, writePlainNotes, writeSet } from "./marks.js";
import { writePosition } from "./position.js";
import { change } from "./state.js";

/**
 * @typedef {import("./state.js").Game} Game
 * @typedef {{ cell: string, digit: number }} Candidate
 * @typedef {{ text: string, branch: number, aside?: boolean }} Frame
 * @typedef {{ name: string, nudge: string, text: string, focus: string[], frames: Frame[],
 *   picture: string, needs_candidates: boolean, placement: Candidate | null,
 *   candidates: Candidate[], eliminations: Candidate[] }} Step
 * @typedef {{ mistakes: string[], lost: string[], steps: Step[], reveal: Candidate | null,
 *   goal: Candidate, solution: string }} Reply
 *
 * @typedef {object} Question
 * @property {"hint" | "check" | "check-cell" | "rewind"} action
 * @property {string} path relative to the puzzle's path
 * @property {number} [cell] the one to check
 *
 * @typedef {object} StepHint
 * @property {"step"} kind
 * @property {Step} step
 * @property {number} stage one of `STAGES`; each higher value is a further frame of a chain
 * @property {Candidate} goal
 * @property {boolean} isTooHard
 *
 * @typedef {StepHint | { kind: "reveal", goal: Candidate, isTooHard: boolean }
 *   | { kind: "mistakes" | "lost", cells: number[], marks: import("./marks.js").Marks }} Advice
 */

export const STAGES = { nudge: 0, name: 1, step: 2, firstFrame: 3 };

/**
 * The step whose picture is on the board.
 * @param {Game} game
 */
export const drawnStep = ({ message }) =>
  message?.kind === "step" && message.stage >= STAGES.step ? message.step : undefined;

/**
 * Returns the step's eliminations that are still to be made. A cell without notes counts as having
 * every candidate.
 * @param {Game} game
 * @param {Step} step
 */
export const removalsLeft = ({ marks }, step) =>
  step.eliminations.filter(({ cell: name, digit }) => {
    const cell = cellNamed(name);
    return !marks.entries[cell] && (!marks.notes[cell] || marks.notes[cell] & bit(digit));
  });

/**
 * @param {Game} game
 * @param {Step} step
 */
export const isCarriedOut = (game, step) =>
  step.placement ? isPlaced(game, step.placement) : !removalsLeft(game, step).length;

/**
 * Whether the open step looks done, but the player has also removed a candidate that it depends on.
 * That may be a mistake, so the server is asked again before the step is called done.
 * @param {Game} game
 */
export function hasLostPremise(game) {
  const step = drawnStep(game);
  if (!step || !isCarriedOut(game, step)) return false;
  const { entries, notes, coveredNotes } = game.marks;
  return step.candidates.some(({ cell: name, digit }) => {
    const cell = cellNamed(name);
    const isThere =
      entries[cell] || !notes[cell] || (notes[cell] | coveredNotes[cell]) & bit(digit);
    return !isThere && !step.eliminations.some((it) => it.cell === name && it.digit === digit);
  });
}

/** @type {(game: Game, candidate: Candidate) => boolean} */
const isPlaced = ({ marks }, { cell, digit }) => marks.entries[cellNamed(cell)] === digit;

/**
 * Returns the part of the current advice that the player has not yet followed, or null.
 * @param {Game} game
 * @returns {Advice | null}
 */
export function remainingAdvice(game) {
  const { message, marks } = game;
  switch (message?.kind) {
    case "step":
      return message.step.placement && isCarriedOut(game, message.step) ? null : message;
    case "reveal":
      return isPlaced(game, message.goal) ? null : message;
    case "mistakes":
    case "lost": {
      const then = message.marks;
      const cells = message.cells.filter(
        (cell) =>
          marks.entries[cell] === then.entries[cell] &&
          (marks.entries[cell] || (marks.notes[cell] && !(marks.notes[cell] & ~then.notes[cell]))),
      );
      return cells.length ? { ...message, cells } : null;
    }
    default:
      return null;
  }
}

/**
 * @param {Game} game
 * @param {Question["action"]} action
 */
function ask(game, action) {
  if (isSolved(game)) return void (game.message = { kind: "solved" });
  if (game.question?.action === action) return;
  const path =
    action === "rewind"
      ? "solution.json"
      : `at/${writePosition(game)}/${action === "hint" ? "hint" : "check"}.json`;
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
 * @param {Game} game
 * @param {Question} question
 * @param {Reply} reply
 * @returns {import("./state.js").Message}
 */
function advice(game, { action, cell }, { mistakes, lost, steps, reveal, goal }) {
  const { marks } = game;
  const wrong = mistakes.map(cellNamed).filter((it) => action !== "check-cell" || it === cell);
  for (const cell of wrong) game.wrong.set(cell, marks.entries[cell]);
  if (action === "check-cell") {
    return { kind: "note", key: wrong.length ? "cell_wrong" : "cell_right", cell };
  }
  if (wrong.length) return { kind: "mistakes", cells: wrong, marks };
  if (lost.length) return { kind: "lost", cells: lost.map(cellNamed), marks };
  if (action === "check") return { kind: "note", key: "no_mistakes" };
  const target = { goal, isTooHard: reveal !== null };
  if (!steps.length) return { kind: "reveal", ...target };
  return { kind: "step", step: steps[0], stage: STAGES.nudge, ...target };
}

/**
 * @param {Game} game
 * @param {string} solution
 */
function rewind(game, solution) {
  const digits = [...solution].map(Number);
  const hasChanged = [false, true].some((isStrict) =>
    change(game, (board) => (board.marks = beforeMistakes(game, digits, isStrict))),
  );
  game.message = { kind: "note", key: hasChanged ? "rewound" : "not_rewound" };
}

/**
 * @param {Game} game
 * @param {Candidate} candidate
 */
function place(game, { cell, digit }) {
  Object.assign(game, { selection: [cellNamed(cell)], highlightedDigit: 0 });
  change(game, (board) => writeEntry(board, cellNamed(cell), digit));
}

/** @satisfies {Record<string, (game: Game, ...args: any[]) => unknown>} */
export const HINT_MOVES = {
  /** Asks for a hint, or goes on with the open one. It never erases a mistake or reveals a cell. */
  hint(game) {
    const { message } = game;
    if (message?.kind !== "step" || isCarriedOut(game, message.step)) return ask(game, "hint");
    const isAtEnd = message.stage === STAGES.step + message.step.frames.length;
    HINT_MOVES[isAtEnd ? "apply" : "forward"](game);
  },
  check: (game) => ask(game, "check"),
  "check-cell"(game) {
    if (game.marks.entries[game.selection.at(-1) ?? -1]) ask(game, "check-cell");
    else game.message = { kind: "note", key: "nothing_to_check" };
  },
  rewind: (game) => ask(game, "rewind"),

  /** @type {(game: Game, question: Question) => void} */
  slow(game, question) {
    if (game.question === question) game.message = { kind: "waiting" };
  },
  /** @type {(game: Game, question: Question, reply?: Reply) => void} */
  answered(game, question, reply) {
    if (game.question !== question) return;
    game.question = null;
    if (!reply) return void (game.message = { kind: "note", key: "offline" });
    if (question.action === "rewind") return rewind(game, reply.solution);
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
    if (game.message?.kind !== "step") return;
    const { goal, isTooHard } = game.message;
    game.message = { kind: "reveal", goal, isTooHard };
  },

  /** Does what the open advice says, or as much of it as is left. */
  apply(game) {
    const { message } = game;
    if (message?.kind === "reveal") place(game, message.goal);
    if (message?.kind === "lost") change(game, (board) => writePlainNotes(board, message.cells));
    if (message?.kind === "mistakes") {
      change(game, (board) => message.cells.forEach((cell) => writeEntry(board, cell, 0)));
    }
    if (message?.kind !== "step") return;
    if (message.step.placement) return place(game, message.step.placement);
    change(game, (board) => {
      for (const { cell: name, digit } of removalsLeft(game, message.step)) {
        const cell = cellNamed(name);
        writePlainNotes(board, unnoted(board, [cell]));
        writeSet(board, "notes", cell, board.marks.notes[cell] & ~bit(digit));
      }
    });
  },
};
