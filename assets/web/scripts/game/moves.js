// Every way in which a game changes, by name.

import { CELLS, bit } from "./cells.js";
import { HINT_MOVES, drawnStep, hasLostPremise, remainingAdvice } from "./hints.js";
import { applyChange } from "./history.js";
import {
  digitsOn,
  isFull,
  isSolved,
  unnoted,
  writeEntry,
  writePlainNotes,
  writeSet,
} from "./marks.js";
import { change, isRunning, newTally, setMarks } from "./state.js";

/**
 * @typedef {import("./state.js").Game} Game
 * @typedef {import("./state.js").Mode} Mode
 * @typedef {keyof typeof MOVES} Move
 */

/** @type {Mode[]} */
const MODES = ["digits", "notes", "corners", "colours"];
const WHILE_PAUSED = ["pause", "set", "show-message", "close"];

/**
 * Writes a mark in every selected cell that can take it; if all have it, takes it out of them.
 * @param {Game} game
 * @param {number} digit
 * @param {Mode} mode
 */
function write(game, digit, mode) {
  const open = game.selection.filter((cell) => mode === "colours" || !game.clues[cell]);
  if (!open.length) {
    // With no cell to write in, a digit's key highlights that digit on the board.
    game.highlightedDigit = game.highlightedDigit === digit ? 0 : digit;
  } else if (mode === "digits") {
    const entry = open.every((cell) => game.marks.entries[cell] === digit) ? 0 : digit;
    change(game, (board) => open.forEach((cell) => writeEntry(board, cell, entry)));
  } else {
    const cells = open.filter((cell) => mode === "colours" || !game.marks.entries[cell]);
    change(game, (board) => {
      // A hint displays candidates in cells without notes. Make them real notes first, so that the
      // player edits what they see.
      if (mode === "notes" && drawnStep(game)?.needs_candidates) {
        writePlainNotes(board, unnoted(board, cells));
      }
      const sets = board.marks[mode];
      const isOn = cells.every((cell) => sets[cell] & bit(digit));
      for (const cell of cells) {
        writeSet(board, mode, cell, isOn ? sets[cell] & ~bit(digit) : sets[cell] | bit(digit));
      }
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
      highlightedDigit: 0,
    });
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
          else writeSet(board, layer, cell, 0);
        }
      });
      if (isErased) return;
    }
  },

  /** Fills only the cells without notes, so that the player's eliminations are kept. */
  fill(game) {
    if (change(game, (board) => writePlainNotes(board, unnoted(board, CELLS)))) return;
    if (!isFull(game)) game.message = remainingAdvice(game) ?? { kind: "note", key: "all_noted" };
  },

  undo(game) {
    const last = game.past.pop();
    if (!last) return;
    game.future.push(last);
    if (last.tally) {
      const [then, since] = [last.tally, last.tally.finished ? newTally() : game.tally];
      game.tally = { ...then };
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
    Object.assign(game, { tally: newTally(), wrong: new Map(), counted: "", isDirty: true });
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
  if (game.marks !== marks || game.question) game.isWaiting = false;
  if (game.marks === marks) return;
  if (game.message === message) game.message = remainingAdvice(game);
  if (hasLostPremise(game)) play(game, "hint");
  if (isSolved(game)) game.message = { kind: "solved" };
  else if (isFull(game)) game.message ??= { kind: "note", key: "full_with_clashes" };
}
