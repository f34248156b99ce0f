// What a hint or a check has said, and how much of it still holds as the board changes.

import { candidatesOf, isListed } from "./candidates.js";
import { CELLS, bit, cellNamed } from "./cells.js";
import { plainCandidates } from "./marks.js";

/**
 * @typedef {import("./state.js").Game} Game
 * @typedef {import("./marks.js").Marks} Marks
 * @typedef {{ cell: string, digit: number }} Candidate
 * @typedef {{ text: string, branch: number, aside?: boolean }} Frame
 * @typedef {{ name: string, lesson: string, nudge: string, text: string, focus: string[],
 *   frames: Frame[], picture: string, needs_candidates: boolean, noted?: string[], placement: Candidate | null,
 *   candidates: Candidate[], eliminations: Candidate[] }} Step
 *
 * @typedef {object} Hint
 * @property {Candidate} goal
 * @property {boolean} isTooHard
 * @property {Marks} marks the board that was asked about
 * @property {number[]} candidates the ones that the hint starts from
 *
 * @typedef {Hint & { kind: "step", step: Step, stage: number }} StepHint
 * `stage` is one of `STAGES`; each higher value is a further frame of a chain.
 * @typedef {{ kind: "mistakes" | "lost", cells: number[], marks: Marks }} Mistakes
 * @typedef {StepHint | (Hint & { kind: "reveal" }) | Mistakes} Advice
 */

export const STAGES = { nudge: 0, name: 1, step: 2, firstFrame: 3 };

/**
 * The step whose picture is on the board.
 * @param {Game} game
 */
export const drawnStep = ({ message }) =>
  message?.kind === "step" && message.stage >= STAGES.step ? message.step : undefined;

/**
 * For each cell, the candidates of the open hint that the player has neither written nor removed.
 * @param {Game} game
 */
export function unwritten(game) {
  const { message, marks } = game;
  return plainCandidates(game).map((plain, cell) => {
    if (message?.kind !== "step") return 0;
    const isEdited = isListed(game, cell) && marks.notes[cell] !== message.marks.notes[cell];
    return isEdited ? 0 : plain & message.candidates[cell] & ~marks.notes[cell];
  });
}

/**
 * Those of these candidates that the board still has.
 * @param {Game} game
 * @param {Candidate[]} candidates
 */
export function stillThere(game, candidates) {
  const [{ entries, notes }, ghosts] = [game.marks, unwritten(game)];
  return candidates.filter(({ cell: name, digit }) => {
    const cell = cellNamed(name);
    return entries[cell] ? entries[cell] === digit : (notes[cell] | ghosts[cell]) & bit(digit);
  });
}

/** @type {(game: Game, candidate: Candidate) => boolean} */
export const isPlaced = ({ marks }, { cell, digit }) => marks.entries[cellNamed(cell)] === digit;

/**
 * @param {Game} game
 * @param {Step} step
 */
export const isCarriedOut = (game, step) =>
  step.placement ? isPlaced(game, step.placement) : !stillThere(game, step.eliminations).length;

/**
 * A digit that the step rules out, and that the player has entered instead of removing it.
 * @param {Game} game
 * @param {Step} step
 */
export const enteredByMistake = (game, step) => step.eliminations.find((it) => isPlaced(game, it));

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
      entries[cell] || !isListed(game, cell) || (notes[cell] | coveredNotes[cell]) & bit(digit);
    return !isThere && !step.eliminations.some((it) => it.cell === name && it.digit === digit);
  });
}

/**
 * Whether a digit or a removal that the hint could rest on has been taken back.
 * @param {Game} game
 * @param {Hint} hint
 */
function isOutdated(game, { marks: then, candidates }) {
  const [now, before] = [game, { ...game, marks: then }].map(candidatesOf);
  return CELLS.some((cell) => {
    const added = game.marks.notes[cell] & ~then.notes[cell] & ~candidates[cell];
    const isErased = then.entries[cell] && then.entries[cell] !== game.marks.entries[cell];
    return isErased || now[cell] & (added | ~before[cell]);
  });
}

/**
 * Returns the part of the current advice that the player has not yet followed, or null.
 * @param {Game} game
 * @returns {Advice | null}
 */
export function remainingAdvice(game) {
  const { message, marks } = game;
  switch (message?.kind) {
    case "step": {
      const { placement, eliminations } = message.step;
      const hasEntry = placement || eliminations.some((it) => marks.entries[cellNamed(it.cell)]);
      const isOver = hasEntry && isCarriedOut(game, message.step);
      return isOver || isOutdated(game, message) ? null : message;
    }
    case "reveal":
      return isPlaced(game, message.goal) || isOutdated(game, message) ? null : message;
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
