// Shows a game on the page's table.

import { STAGES, drawnStep, unwritten } from "../game/advice.js";
import { CELLS, bit, cellNamed, columnOf, digitsOf, rowOf, setOf } from "../game/cells.js";
import { clashing, digitsOn, isFull, isSolved, plainCandidates } from "../game/marks.js";
import { element, find, translate } from "../page.js";
import { cellsIn } from "./cells.js";

/** @typedef {import("../game/state.js").Game} Game */

export const boardTable = find(".board");
export const boardCells = cellsIn(boardTable);

/** Reads the clues, entries and notes from the server's markup. */
export function readBoard() {
  const read = (/** @type {(td: HTMLElement) => number} */ value) =>
    CELLS.map((cell) => (boardCells[cell] ? value(boardCells[cell]) : 0));
  const digits = (/** @type {boolean} */ isClue) =>
    read((td) =>
      td.matches(".clue") === isClue && !td.children.length ? Number(td.textContent) : 0,
    );
  const notes = read((td) => setOf([...td.children].map((note) => Number(note.textContent))));
  return { clues: digits(true), entries: digits(false), notes };
}

/**
 * The cells that the open advice points at.
 * @param {Game} game
 */
function pointedAt({ message }) {
  if (message?.kind === "reveal") return [cellNamed(message.goal.cell)];
  const isNudge = message?.kind === "step" && message.stage < STAGES.step;
  return isNudge ? message.step.focus.map(cellNamed) : [];
}

/**
 * @param {number} set
 * @param {(digit: number, index: number) => string} classOf
 */
const small = (set, classOf) =>
  digitsOf(set).map((digit, index) => element("i", classOf(digit, index), `${digit} `));

/**
 * @param {Record<string, unknown>} classes
 */
const classList = (classes) =>
  Object.keys(classes)
    .filter((name) => classes[name])
    .join(" ");

/**
 * @param {Game} game
 * @param {string[]} [labels] each cell's marks in words
 */
export function drawBoard(game, labels) {
  const { rules, clues, marks, selection, settings, message } = game;
  // A practice position has no sender.
  const sent = game.practice ? undefined : game.start;
  const [digits, plain, step] = [digitsOn(game), plainCandidates(game), drawnStep(game)];
  const cursor = selection.at(-1) ?? -1;
  const isHighlighting =
    settings.highlight && selection.length === 1 && !step && message?.kind !== "found";
  const chosen = game.highlightedDigit || (isHighlighting ? digits[cursor] : 0);
  // A full board always shows its clashes, since nothing else would say why it is not solved.
  const clashes = settings.clashes || isFull(game) ? clashing(game) : [];
  const hinted = pointedAt(game);
  const allGhosts = step?.needs_candidates ? unwritten(game) : [];

  boardTable.classList.toggle("solved", isSolved(game));
  boardTable.inert = game.paused;
  for (const cell of rules.cells) {
    const [td, digit] = [boardCells[cell], digits[cell]];
    const [notes, corners] = digit ? [0, 0] : [marks.notes[cell], marks.corners[cell]];
    const ghosts = allGhosts[cell] ?? 0;
    const facts = {
      clue: clues[cell],
      sent: digit && digit === sent?.entries[cell],
      clash: clashes.includes(cell),
      wrong: digit && game.wrong[cell] === digit,
      lost: message?.kind === "lost" && message.cells.includes(cell),
    };
    td.className = classList({
      ...facts,
      peer: isHighlighting && rules.peers[cursor].includes(cell),
      same: chosen && digit === chosen,
      hinted: hinted.includes(cell),
      placing: step?.placement && cellNamed(step.placement.cell) === cell,
    });

    // Without the keys for corner marks, one that repeats a note only underlines it.
    const underlined = settings.moreKeys ? 0 : corners & notes;
    const noted = small(notes | ghosts, (note) =>
      classList({
        [`n${note}`]: true,
        same: note === chosen,
        own: underlined & bit(note),
        sent: (sent?.notes[cell] ?? 0) & notes & bit(note),
        ghost: ghosts & bit(note),
        stale: step && !(plain[cell] & bit(note)),
      }),
    );
    const inCorners = small(step ? 0 : corners & ~underlined, (mark, index) =>
      classList({ [`corner c${index}`]: true, same: mark === chosen }),
    );
    const colours = digitsOf(step ? 0 : marks.colours[cell]).map((n) => element("span", `k${n}`));
    td.replaceChildren(
      ...(digit ? [`${digit}`] : []),
      ...(inCorners.length ? [element("span", "centre", ...noted), ...inCorners] : noted),
      ...(colours.length ? [element("span", "colours", ...colours)] : []),
    );

    const sets = { notes: notes | ghosts, corners, colours: marks.colours[cell] };
    const words = [
      digit || (!notes && !corners && translate("empty")),
      ...Object.entries(sets).map(
        ([key, set]) => set && translate(key, { digits: digitsOf(set).join(" ") }),
      ),
      ...Object.entries(facts).map(([key, holds]) => holds && translate(key)),
      labels?.[cell],
    ];
    const place = translate("cell", { row: rowOf(cell) + 1, column: columnOf(cell) + 1 });
    td.ariaLabel = `${place}: ${words.filter(Boolean).join(", ")}`;
    td.ariaSelected = String(selection.includes(cell));
    td.tabIndex = cell === Math.max(cursor, 0) ? 0 : -1;
  }
}
