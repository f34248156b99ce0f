// Games with no browser, and a storage for them to share.

import { candidatesOf } from "../../assets/web/scripts/game/candidates.js";
import { cellNamed, digitsOf } from "../../assets/web/scripts/game/cells.js";
import { givenMarks } from "../../assets/web/scripts/game/marks.js";
import { CLASSIC, spread } from "../../assets/web/scripts/game/rules.js";
import { play } from "../../assets/web/scripts/game/moves.js";
import { DEFAULT_SETTINGS } from "../../assets/web/scripts/game/settings.js";
import { Slot } from "../../assets/web/scripts/game/slot.js";
import { newGame } from "../../assets/web/scripts/game/state.js";
import { HARD } from "./puzzles.js";

export const numbers = (digits) => [...digits.padEnd(81, "0")].map(Number);

/** Holds `room` characters, as the browser's own holds a few million. */
export class MemoryStorage {
  items = new Map();
  room = Infinity;
  get length() {
    return this.items.size;
  }
  get used() {
    return [...this.items].flat().join("").length;
  }
  key = (index) => [...this.items.keys()][index];
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => this.items.delete(key);
  setItem(key, value) {
    const growth = value.length - (this.items.get(key)?.length ?? -key.length);
    if (growth > 0 && this.used + growth > this.room) {
      throw new DOMException("full", "QuotaExceededError");
    }
    this.items.set(key, value);
  }
}

/** One tab's game. Like the page, it reads before each move and saves after it. */
export function tab({
  storage = new MemoryStorage(),
  spare = new MemoryStorage(),
  rules = CLASSIC,
  grid = HARD.grid,
  entries = "",
  notes,
  practice,
  about,
} = {}) {
  const clues = spread(rules, numbers(grid));
  const start = givenMarks({ rules, clues }, numbers(entries), notes ?? numbers(""));
  const game = newGame({
    name: clues.join(""),
    rules,
    clues,
    isProved: true,
    start,
    isShared: Boolean(entries),
    settings: DEFAULT_SETTINGS,
    practice,
  });
  const slot = new Slot(
    () => storage,
    () => spare,
    game,
    undefined,
    { path: `/${grid}`, about },
  );
  const self = {
    game,
    slot,
    storage,
    spare,
    do(name, ...more) {
      slot.catchUp(game);
      play(game, name, ...more);
      self.unsaved = slot.keepResult(game) ?? self.unsaved;
      if (game.isDirty) slot.save(game);
      return self;
    },
    /** `cells` are names with spaces between. */
    press: (cells, digit, mode) =>
      self.do("select", cells.split(" ").map(cellNamed)).do("press", digit, mode),
    erase: (cells) => self.do("select", cells.split(" ").map(cellNamed)).do("erase"),
    /** Asks, and takes `reply` for the server's answer. */
    ask: (action, reply) =>
      self.do(action).do("answered", game.question, {
        mistakes: [],
        lost: [],
        candidates: candidatesOf(game)
          .map((set) => digitsOf(set).join(""))
          .join(),
        ...reply,
      }),
    solve({ solution } = HARD) {
      clues.forEach((clue, cell) => {
        if (clue || game.marks.entries[cell] === Number(solution[cell])) return;
        self.do("select", [cell]).do("press", Number(solution[cell]));
      });
      return self;
    },
    entry: (cell) => game.marks.entries[cellNamed(cell)],
    set: (cell, layer = "notes") => digitsOf(game.marks[layer][cellNamed(cell)]).join(""),
    /** A new tab, unless it is given this one's `spare`. */
    reload: (options) => tab({ storage, grid, entries, notes, practice, ...options }),
  };
  slot.open(game);
  slot.keepResult(game);
  return self;
}
