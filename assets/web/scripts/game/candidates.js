// What a player's notes say about the candidates. Only a listed cell's notes hold removals: any
// other cell may lack a note because nobody wrote it.

import { CELLS, bit, digitsOf } from "./cells.js";
import { digitsOn, hasEveryNote, plainCandidates, writeList } from "./marks.js";

/** @typedef {import("./marks.js").Board} Board */

/** @type {(board: Board, cell: number) => boolean} */
export const isListed = ({ marks }, cell) => Boolean(marks.listed[cell] && marks.notes[cell]);

/**
 * For each cell, the digits that neither a peer nor a removal rules out.
 * @param {Board} board
 */
export const candidatesOf = (board) =>
  plainCandidates(board).map((set, cell) =>
    isListed(board, cell) ? set & board.marks.notes[cell] : set,
  );

/**
 * The other cells of the box that have this digit in `sets`.
 * @type {(board: Board, sets: number[], cell: number, digit: number) => number[]}
 */
const partners = ({ rules }, sets, cell, digit) =>
  rules.regionPeers[cell].filter((peer) => sets[peer] & bit(digit));

/** @param {Board} board */
const visibleNotes = (board) =>
  digitsOn(board).map((digit, cell) => (digit ? 0 : board.marks.notes[cell]));

/**
 * The cells that are not listed, and whose every note could mark one of its digit's few places in
 * the box. `Notes::box_pairs` in Rust reads a link's notes in the same way.
 * @param {Board} board
 */
function boxPairs(board) {
  const [notes, plain] = [visibleNotes(board), plainCandidates(board)];
  /** @type {(cell: number, digit: number) => boolean} */
  const marksAPlace = (cell, digit) => {
    const [marked, places] = [notes, plain].map(
      (sets) => partners(board, sets, cell, digit).length,
    );
    return marked === 1 || (marked < 3 && marked === places);
  };
  return CELLS.filter(
    (cell) =>
      notes[cell] &&
      !isListed(board, cell) &&
      digitsOf(notes[cell]).every((digit) => marksAPlace(cell, digit)),
  );
}

/**
 * Lists the cells of a player who has written every cell's candidates by hand.
 * @param {Board} board
 * @param {number[]} written the cells of the latest note, which may be the first half of a box pair
 */
export function listIfComplete(board, written) {
  if (!hasEveryNote(board)) return;
  const [pairs, plain, { notes, listed }] = [boxPairs(board), plainCandidates(board), board.marks];
  for (const cell of CELLS.filter((cell) => plain[cell])) {
    if (![...pairs, ...written].includes(cell) || !(plain[cell] & ~notes[cell])) listed[cell] = 1;
  }
}

/**
 * Makes these cells list their candidates. Where that adds to the player's own notes, those get a
 * corner mark, so that they can still be told apart. So does the other half of a box pair.
 * @param {Board} board
 * @param {number[]} cells
 * @param {number[]} candidates
 */
export function listCandidates(board, cells, candidates) {
  const [notes, pairs] = [visibleNotes(board), boxPairs(board)];
  const lacking = cells.filter((cell) => candidates[cell] & ~notes[cell]);
  for (const cell of lacking.filter((cell) => !isListed(board, cell))) {
    for (const digit of digitsOf(notes[cell] & candidates[cell])) {
      const others = partners(board, notes, cell, digit).filter((other) => pairs.includes(other));
      for (const place of [cell, ...others]) board.marks.corners[place] |= bit(digit);
    }
  }
  for (const cell of cells) {
    writeList(board, cell, lacking.includes(cell) ? candidates[cell] : notes[cell]);
  }
}

/** @param {Board} board */
export function hasRemovals(board) {
  const candidates = candidatesOf(board);
  return plainCandidates(board).some((set, cell) => set !== candidates[cell]);
}

/** @param {Board} board */
const isNotedEverywhere = (board) =>
  plainCandidates(board).every((set, cell) => !set || board.marks.notes[cell]);

/**
 * The board to put in a link. Notes in every cell are read as all the candidates, so there the cells
 * that are not listed get the rest of theirs. Otherwise a friend would be told of removals never made.
 * @param {Board} board
 * @returns {Board}
 */
export function boardToSend(board) {
  if (!isNotedEverywhere(board)) return board;
  const plain = plainCandidates(board);
  const notes = board.marks.notes.map((set, cell) =>
    isListed(board, cell) ? set : set | plain[cell],
  );
  return { ...board, marks: { ...board.marks, notes } };
}

/**
 * The board to ask the site about. A link cannot say which cells are listed, so removals travel in
 * notes that are complete. Without any, the site works out which notes count. Box pairs are left
 * out, lest they pass for a removal, unless the sender of a position may well have made one there.
 * @param {import("./state.js").Game} game
 * @returns {Board}
 */
export function boardToAsk(game) {
  const { rules, clues, marks, start } = game;
  const [plain, isFilled] = [plainCandidates(game), hasRemovals(game)];
  const isEverywhere = isNotedEverywhere(game);
  const isSendersList = (/** @type {number} */ cell) =>
    !isEverywhere &&
    marks.notes[cell] === start.notes[cell] &&
    digitsOf(start.notes[cell]).length > 1;
  const pairs = boxPairs(game).filter((cell) => !isSendersList(cell));
  const notes = marks.notes.map((set, cell) => {
    if (isListed(game, cell)) return set;
    return isFilled ? plain[cell] : pairs.includes(cell) ? 0 : set;
  });
  return { rules, clues, marks: { ...marks, notes } };
}
