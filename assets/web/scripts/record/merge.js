// Joins two devices' games of one puzzle, so that no move of either is lost.

import { AIDS } from "../game/aids.js";
import { boardsThrough, flipsBetween, replayed } from "../game/history.js";
import { marksOf } from "../game/marks.js";
import { TRAIL_LENGTH, newStamp, writeSaved } from "../game/saved.js";

/**
 * @typedef {NonNullable<ReturnType<typeof import("../game/saved.js").readByName>>} Stored
 * @typedef {import("../game/state.js").SavedGame} SavedGame
 * @typedef {import("../game/state.js").Tally} Tally
 * @typedef {import("../game/marks.js").Marks} Marks
 */

/** @type {(a: Marks, b: Marks) => boolean} */
const isSame = (a, b) => !flipsBetween(a, b).length;

/** @type {(game: Stored, other: Stored) => boolean} */
const descendsFrom = (game, other) => game.lineage.trail.includes(other.lineage.trail.at(-1) ?? "");

/**
 * Returns the text to store, or undefined if ours holds all of theirs already.
 * @param {Stored} ours
 * @param {Stored} theirs
 */
export function mergeGames(ours, theirs) {
  const [older, newer] =
    theirs.listing.saved > ours.listing.saved ? [ours, theirs] : [theirs, ours];
  const heir = [ours, theirs].find((it, at) => descendsFrom(it, at ? ours : theirs));
  const state = withAllHelp(heir?.state ?? joined(older, newer), [ours.state, theirs.state]);
  if (JSON.stringify(state) === JSON.stringify(ours.state)) return;
  // A tab that has our game open must find its own saves in the trail, or it would repeat them.
  const stamps = [...theirs.lineage.trail.slice(-1), newStamp()];
  const lineage = {
    revision: Math.max(ours.lineage.revision, theirs.lineage.revision) + stamps.length,
    trail: [...ours.lineage.trail, ...stamps].slice(-TRAIL_LENGTH),
  };
  const about = newer.listing.about ?? older.listing.about;
  return writeSaved(state, lineage, { ...newer.listing, about });
}

/**
 * Where both wrote in one cell, the newer wins. Undo leads through both boards.
 * @param {Stored} older
 * @param {Stored} newer
 * @returns {SavedGame}
 */
function joined(older, newer) {
  const [one, other] = [older.state, newer.state];
  const [ones, others] = [one, other].map((it) => boardsThrough(it.marks, it.past).reverse());
  let shared = 0;
  while (ones[shared] && others[shared] && isSame(ones[shared], others[shared])) shared++;
  const since = (/** @type {Marks[]} */ boards) => boards.slice(Math.max(0, shared - 1));
  const undone = boardsThrough(other.marks, other.future);
  if ([...since(others), ...undone].some((it) => isSame(it, one.marks))) return other;
  if (since(ones).some((it) => isSame(it, other.marks))) return one;

  const solved = [newer, older].find((it) => it.isSolved)?.state;
  // The moves before a restart and those after it make no one board.
  const whole = solved ?? (restarts(one) === restarts(other) ? undefined : other);
  // A full store drops a game's history, and then all its marks count as new.
  const marks =
    whole?.marks ?? replayed(one.marks, ones[shared - 1] ?? marksOf(() => 0), other.marks);
  const steps = [flipsBetween(one.marks, other.marks), flipsBetween(other.marks, marks)];
  const past = [...one.past, ...steps.filter((it) => it.length).map((flips) => ({ flips }))];
  // Games with no move in common share no time either.
  const areApart = !whole && shared <= 1;
  const tally = areApart
    ? combined(one.tally, other.tally, (a, b) => a + b)
    : (whole ?? other).tally;
  return { ...other, marks, past, future: [], tally };
}

/** @param {SavedGame} game */
const restarts = (game) => game.past.filter((it) => it.tally).length;

/**
 * The game with the time and the help of either side, since those grow without a move too.
 * @param {SavedGame} game
 * @param {SavedGame[]} sides
 */
function withAllHelp(game, sides) {
  if (game.tally.finished || restarts(sides[0]) !== restarts(sides[1])) return game;
  const tally = sides.reduce((all, side) => combined(all, side.tally, Math.max), game.tally);
  return { ...game, tally };
}

/** @type {(one: Tally, other: Tally, total: (a: number, b: number) => number) => Tally} */
const combined = (one, other, total) => ({
  ...one,
  seconds: total(one.seconds, other.seconds),
  hints: total(one.hints, other.hints),
  checks: total(one.checks, other.checks),
  aids: AIDS.filter((it) => [...one.aids, ...other.aids].includes(it)),
  uncounted: one.uncounted || other.uncounted,
  ...(other.untimed && { untimed: true }),
});
