// The kinds of thing that a backup holds: how each is checked, and how two of one are merged.

import { SEEN_KEY } from "../game/aids.js";
import { isName } from "../game/library.js";
import { RESULT_KEY, RESULT_VERSION, readResult } from "../game/results.js";
import { GAME_KEY, SAVED_VERSION, attempt, isRoute, readByName } from "../game/saved.js";
import { SETS_KEY, SETS_VERSION, writeSets } from "../game/sets.js";
import { SETTINGS_KEY } from "../game/settings.js";
import { mergeGames } from "./merge.js";

/**
 * @typedef {object} Kind
 * @property {string} prefix of its keys
 * @property {number} [version] the latest that this release reads
 * @property {(text: string, name: string) => unknown} isSound it may also throw
 * @property {(ours: string, theirs: string, name: string) => string | undefined} merge
 * Gives the text to store, or undefined to keep ours. Both are sound.
 */

/** @type {(text: string, name: string) => ReturnType<typeof readByName>} */
const readGame = (text, name) =>
  readByName({ getItem: (key) => (key.startsWith(GAME_KEY) ? text : null) }, name);

const isText = (/** @type {unknown} */ it) => typeof it === "string";
const isDay = (/** @type {any} */ it) => /^\d{4}-\d\d-\d\d$/.test(it) && isFinite(Date.parse(it));
const isWord = (/** @type {any} */ it) => isText(it) && !(it in Object.prototype);

/** @param {any} about */
const isAbout = ({ size, rules, level = "", day, ...rest } = { size: 9, rules: [] }) =>
  Number.isInteger(size) &&
  Array.isArray(rules) &&
  [level, ...rules].every(isWord) &&
  (day === undefined || isDay(day)) &&
  Object.values(rest).every(isText);

/** @type {Kind[]} */
const KINDS = [
  {
    prefix: GAME_KEY,
    version: SAVED_VERSION,
    isSound(text, name) {
      const game = isName(name) && readGame(text, name);
      return game && isAbout(game.listing.about);
    },
    merge(ours, theirs, name) {
      const [one, other] = [readGame(ours, name), readGame(theirs, name)];
      return one && other && mergeGames(one, other);
    },
  },
  {
    prefix: RESULT_KEY,
    version: RESULT_VERSION,
    isSound(text, name) {
      const it = readResult(text);
      const isDated = it?.at === undefined || (isDay(it.on) && new Date(it.at).toISOString());
      return isName(name) && it?.name === name && isRoute(it.path) && isDated && isAbout(it.about);
    },
    // The first solve stands.
    merge: (ours, theirs) =>
      (readResult(theirs)?.at ?? 0) < (readResult(ours)?.at ?? 0) ? theirs : undefined,
  },
  {
    prefix: SEEN_KEY,
    isSound: (text, name) => isName(name) && /^[a-z ]+$/.test(text),
    merge: (ours, theirs) => [...new Set(`${ours} ${theirs}`.split(" "))].join(" "),
  },
  {
    prefix: SETTINGS_KEY,
    isSound: (text) => Object.values(JSON.parse(text)).every((it) => typeof it !== "object"),
    // A device keeps the choices that were made on it.
    merge: () => undefined,
  },
  {
    prefix: SETS_KEY,
    version: SETS_VERSION,
    isSound: (text) =>
      JSON.parse(text).sets.every(
        (/** @type {import("../game/sets.js").PuzzleSet} */ { path, title, puzzles }) =>
          isRoute(path) && isText(title) && puzzles.every((it) => isText(it[0]) && isRoute(it[1])),
      ),
    merge: (ours, theirs) => writeSets([ours, theirs].flatMap((it) => JSON.parse(it).sets)),
  },
  {
    prefix: "sudolink:editor:",
    version: 1,
    isSound(text) {
      const { draft, past, future, route } = JSON.parse(text);
      return [draft, ...past, ...future].every(isText) && /^\/[\w~-]/.test(route);
    },
    // The later draft opens, and Undo brings the other.
    merge(ours, theirs) {
      const [older, newer] = [theirs, ours]
        .map((it) => JSON.parse(it))
        .sort((a, b) => a.saved - b.saved);
      const isKnown = [newer.draft, ...newer.past, ...newer.future].includes(older.draft);
      return JSON.stringify(isKnown ? newer : { ...newer, past: [...newer.past, older.draft] });
    },
  },
];

/**
 * Returns undefined for a key that no backup of this release holds.
 * @param {string} key
 */
export function kindOf(key) {
  const kind = KINDS.find((it) =>
    it.prefix.endsWith(":") ? key.startsWith(it.prefix) : key === it.prefix,
  );
  if (!kind) return;
  const name = key.slice(kind.prefix.length);
  return {
    /** @param {string} text */
    judge(text) {
      if (attempt(() => JSON.parse(text).version > (kind.version ?? Infinity))) return "newer";
      return attempt(() => kind.isSound(text, name)) ? "sound" : "damaged";
    },
    /** @type {(ours: string, theirs: string) => string | undefined} */
    merge: (ours, theirs) => kind.merge(ours, theirs, name),
  };
}
