// Every way in which a game changes, by name.

import { drawnStep, hasLostPremise, remainingAdvice, unwritten } from "./advice.js";
import { checkEntries, useAids } from "./aids.js";
import { isListed, listCandidates, listIfComplete } from "./candidates.js";
import { CELLS, bit, digitsOf } from "./cells.js";
import { HINT_MOVES, listHinted } from "./hints.js";
import { applyChange } from "./history.js";
import {
  digitsOn,
  hasNewCorners,
  isFull,
  isSolved,
  plainCandidates,
  removeNote,
  writeEntry,
  writeSet,
} from "./marks.js";
import { judgePractice } from "./practice.js";
import { spread } from "./rules.js";
import { change, isRunning, newTally, setMarks } from "./state.js";

/**
 * @typedef {import("./state.js").Game} Game
 * @typedef {import("./state.js").Mode} Mode
 * @typedef {keyof typeof MOVES} Move
 */

/** @type {Mode[]} */
const MODES = ["digits", "notes", "corners", "colours"];
const WHILE_PAUSED = ["pause", "set", "show-message", "close", "know"];

/**
 * Writes a mark in every selected cell that can take it; if all have it, takes it out of them.
 * @param {Game} game
 * @param {number} digit
 * @param {Mode} mode
 */
function write(game, digit, mode) {
  if (digit > game.rules.size) return;
  const open = game.selection.filter((cell) => mode === "colours" || !game.clues[cell]);
  if (!open.length) {
    // With no cell to write in, a digit's key highlights that digit on the board.
    MOVES.pick(game, digit);
  } else if (mode === "digits") {
    const entry = open.every((cell) => game.marks.entries[cell] === digit) ? 0 : digit;
    change(game, (board) => open.forEach((cell) => writeEntry(board, cell, entry)));
  } else {
    const cells = open.filter((cell) => mode === "colours" || !game.marks.entries[cell]);
    change(game, (board) => {
      // A drawn hint displays the candidates that are not written. Make them real notes first, so
      // that the player edits what they see.
      if (mode === "notes" && game.message?.kind === "step") {
        const [ghosts, areShown] = [unwritten(game), drawnStep(game)?.needs_candidates];
        listHinted(
          game,
          board,
          cells.filter((cell) => areShown || !ghosts[cell]),
        );
      }
      const sets = board.marks[mode];
      const isOn = cells.every((cell) => sets[cell] & bit(digit));
      for (const cell of cells) {
        if (isOn && mode === "notes" && !game.settings.moreKeys) removeNote(board, cell, digit);
        else writeSet(board, mode, cell, isOn ? sets[cell] & ~bit(digit) : sets[cell] | bit(digit));
      }
      if (mode === "notes") listIfComplete(board, cells);
    });
  }
}

/**
 * @param {Game} game
 * @param {Mode} mode
 */
function switchMode(game, mode) {
  game.mode = game.mode === mode ? "digits" : mode;
}

/** @satisfies {Record<string, (game: Game, ...args: any[]) => unknown>} */
const MOVES = {
  ...HINT_MOVES,

  /** @type {(game: Game, cells: number[], how?: "add" | "toggle") => void} */
  select(game, cells, how) {
    const others = how ? game.selection.filter((cell) => !cells.includes(cell)) : [];
    const isTakenOut = how === "toggle" && others.length && others.length < game.selection.length;
    Object.assign(game, {
      selection: isTakenOut ? others : [...others, ...cells],
      highlightedDigit: game.settings.digitFirst ? game.highlightedDigit : 0,
    });
  },

  /** @type {(game: Game, digit: number) => void} */
  pick(game, digit) {
    game.highlightedDigit = game.highlightedDigit === digit ? 0 : digit;
  },

  /** Writes the picked digit in the selection. A drag writes marks, but never several digits. */
  drop(game) {
    const { settings, highlightedDigit: digit, selection, mode } = game;
    const hasRoom = mode === "colours" || selection.some((cell) => !game.clues[cell]);
    const isDrag = mode === "digits" && selection.length > 1;
    if (!settings.digitFirst || !digit || !hasRoom || isDrag || isSolved(game)) return;
    useAids(game, "digit_first");
    write(game, digit, mode);
  },

  /** Selects every cell with the selected cell's digit. */
  "select-same"(game) {
    const [digits, cursor] = [digitsOn(game), game.selection.at(-1) ?? -1];
    const same = CELLS.filter((cell) => cell !== cursor && digits[cell] === digits[cursor]);
    if (digits[cursor]) game.selection = [...same, cursor];
  },

  /**
   * `modifier` is the mode that a held key selects. In notes mode, the notes key enters a digit.
   * @type {(game: Game, digit: number, modifier?: Mode) => void}
   */
  press(game, digit, modifier) {
    const isReversed = modifier === "notes" && game.mode === modifier;
    if (!isSolved(game)) write(game, digit, isReversed ? "digits" : (modifier ?? game.mode));
  },

  /**
   * Erases one layer from the selection: that of `modifier`, or else the mode's, or else the
   * topmost.
   * @type {(game: Game, modifier?: "corners" | "colours") => void}
   */
  erase(game, modifier) {
    const { marks, mode, selection } = game;
    if (isSolved(game)) return;
    const own = mode === "digits" ? [] : [mode];
    const layers = /** @type {const} */ ([...own, "entries", "notes", "corners", "colours"]);
    for (const layer of modifier ? [modifier] : layers) {
      const isHidden = (/** @type {number} */ cell) =>
        (layer === "notes" || layer === "corners") && marks.entries[cell];
      const cells = selection.filter((cell) => marks[layer][cell] && !isHidden(cell));
      const isErased = change(game, (board) => {
        for (const cell of cells) {
          if (layer === "entries") writeEntry(board, cell, 0);
          else if (layer === "notes" && !game.settings.moreKeys) {
            for (const digit of digitsOf(marks.notes[cell])) removeNote(board, cell, digit);
          } else writeSet(board, layer, cell, 0);
        }
      });
      if (isErased) return;
    }
  },

  /** Leaves the listed cells alone, so that the player's removals are kept. */
  fill(game) {
    const { notes, corners } = game.marks;
    const plain = plainCandidates(game).map(
      (set, cell) => set & (game.rules.fitting?.[cell] ?? set),
    );
    const cells = CELLS.filter((cell) => plain[cell] && !isListed(game, cell));
    const isNeeded = cells.some((cell) => plain[cell] & ~notes[cell]);
    if (isNeeded) change(game, (board) => listCandidates(board, cells, plain));
    const key = isNeeded
      ? hasNewCorners(game, corners) && "notes_kept"
      : !isFull(game) && "all_noted";
    if (key) game.message = remainingAdvice(game) ?? { kind: "note", key };
  },

  undo(game) {
    const last = game.past.pop();
    if (!last) return;
    game.future.push(last);
    if (last.tally) {
      const [then, since] = [last.tally, last.tally.finished ? newTally() : game.tally];
      game.tally = { ...then };
      useAids(game, ...since.aids);
      for (const name of /** @type {const} */ (["seconds", "hints", "checks"])) {
        game.tally[name] += since[name];
      }
    }
    setMarks(game, applyChange(game.marks, last));
  },

  redo(game) {
    const next = game.future.pop();
    if (!next) return;
    game.past.push(next);
    if (next.tally) [next.tally, game.tally] = [game.tally, newTally()];
    setMarks(game, applyChange(game.marks, next));
  },

  restart: (game) => void (game.message = { kind: "restart" }),

  "start-over"(game) {
    const { tally } = game;
    Object.assign(game, {
      tally: newTally(),
      wrong: CELLS.map(() => 0),
      counted: "",
      hasFound: false,
      isDirty: true,
    });
    const hasChanged = change(game, (board) => (board.marks = game.start));
    if (hasChanged) game.past[game.past.length - 1].tally = tally;
    game.message = hasChanged ? { kind: "note", key: "restarted" } : null;
  },

  notes: (game) => switchMode(game, "notes"),
  corners: (game) => switchMode(game, "corners"),
  colours: (game) => switchMode(game, "colours"),
  "next-mode"(game) {
    const count = game.settings.moreKeys ? MODES.length : 2;
    game.mode = MODES[(MODES.indexOf(game.mode) + 1) % count];
  },

  pause(game) {
    if (!game.paused && isSolved(game)) return;
    Object.assign(game, { paused: !game.paused, message: null, question: null, isDirty: true });
  },

  /** @type {(game: Game, seconds: number) => void} */
  tick(game, seconds) {
    if (isRunning(game)) game.tally.seconds += seconds;
  },

  stuck(game) {
    Object.assign(game, { message: { kind: isSolved(game) ? "solved" : "stuck" }, question: null });
  },

  close(game) {
    if (!game.message) game.selection = game.selection.slice(-1);
    Object.assign(game, { message: null, question: null });
  },

  /** @type {(game: Game, message: import("./state.js").Message) => void} */
  "show-message": (game, message) => void (game.message = message),

  /** @type {(game: Game, solution: string) => void} */
  know: (game, solution) => void (game.solution = spread(game.rules, [...solution].map(Number))),

  /** @type {(game: Game, name: string, on: boolean) => void} */
  set(game, name, on) {
    game.settings = { ...game.settings, [name]: on };
    if (name === "moreKeys" && game.mode !== "notes") game.mode = "digits";
  },
};

/**
 * Makes the named move.
 * @param {Game} game
 * @param {Move} name
 * @param {...unknown} args
 */
export function play(game, name, ...args) {
  if (game.paused && !WHILE_PAUSED.includes(name)) return;
  const { marks, message } = game;
  /** @type {(game: Game, ...args: unknown[]) => void} */ (MOVES[name])(game, ...args);
  if (game.marks !== marks || name === "know" || name === "set") checkEntries(game);
  if (game.marks !== marks || game.question) game.isWaiting = false;
  if (game.marks === marks) return;
  if (game.message === message) game.message = remainingAdvice(game);
  if (judgePractice(game)) game.message = { kind: "found" };
  if (hasLostPremise(game)) play(game, "hint");
  if (isSolved(game)) game.message = { kind: "solved" };
  else if (isFull(game)) game.message ??= { kind: "note", key: "full_with_clashes" };
}
