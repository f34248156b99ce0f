// All that the browser keeps, as one file. The format is permanent: docs/developing/storage.md describes it.

import { RESULT_KEY } from "../game/results.js";
import { GAME_KEY, attempt, keysIn, readByName, writeSaved } from "../game/saved.js";
import { SETS_KEY, savedSets, writeSets } from "../game/sets.js";
import { kindOf } from "./kinds.js";

/**
 * @typedef {[key: string, text: string][]} Items
 * @typedef {"foreign" | "damaged" | "newer" | "full" | "blocked"} Refusal
 */

const FORMAT = "sudolink-backup";
const VERSION = 1;

/**
 * FNV-1a. It covers the content alone, so a file may be indented or saved in another encoding.
 * @param {unknown} items
 */
function checksum(items) {
  const text = JSON.stringify(items);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return hash >>> 0;
}

/**
 * What is stored under a key. A game gets the time that has run on since its last move, and an
 * earlier release's set today's form.
 * @param {Storage} storage
 * @param {string} key
 */
function current(storage, key) {
  const game = key.startsWith(GAME_KEY) && readByName(storage, key.slice(GAME_KEY.length));
  if (game) return writeSaved(game.state, game.lineage, game.listing);
  const sets = key === SETS_KEY && !storage.getItem(key) ? savedSets(() => storage) : [];
  return sets.length ? writeSets(sets) : storage.getItem(key);
}

/**
 * @param {Storage} storage
 * @param {import("../game/results.js").Result[]} results some may have found no room in storage
 */
export function writeBackup(storage, results) {
  const texts = new Map(results.map((it) => [RESULT_KEY + it.name, JSON.stringify(it)]));
  for (const key of [...keysIn(storage, "sudolink:"), SETS_KEY]) {
    const text = current(storage, key);
    if (text) texts.set(key, text);
  }
  // One unreadable item must not get the whole file refused.
  const items = [...texts].filter(
    ([key, text]) => (kindOf(key)?.judge(text) ?? "damaged") !== "damaged",
  );
  return JSON.stringify({ format: FORMAT, version: VERSION, checksum: checksum(items), items });
}

/**
 * @param {string} text
 * @returns {Items | Refusal}
 */
function readBackup(text) {
  const file = attempt(() => JSON.parse(text));
  if (file?.format !== FORMAT) return text.includes(FORMAT) ? "damaged" : "foreign";
  if (file.version > VERSION) return "newer";
  /** @type {Items} */
  const items = file.items;
  const isPair = (/** @type {unknown} */ it) =>
    Array.isArray(it) && it.length === 2 && it.every((part) => typeof part === "string");
  const isWhole = Array.isArray(items) && items.every(isPair) && file.checksum === checksum(items);
  if (file.version !== VERSION || !isWhole) return "damaged";
  const verdicts = items.map(([key, text]) => kindOf(key)?.judge(text) ?? "newer");
  return verdicts.find((it) => it !== "sound") ?? items;
}

/**
 * Merges a backup into storage, wholly or not at all. Returns the keys that changed.
 * @param {Storage} storage
 * @param {string} text
 * @returns {string[] | Refusal}
 */
export function importBackup(storage, text) {
  const items = readBackup(text);
  if (typeof items === "string") return items;
  /** @type {[string, string | null][]} */
  const replaced = [];
  try {
    for (const [key, theirs] of items) {
      const [kind, ours] = [kindOf(key), current(storage, key) ?? ""];
      const own = kind?.judge(ours);
      // What a later release saved here is left alone.
      if (own === "newer") continue;
      const merged = own === "sound" ? kind?.merge(ours, theirs) : theirs;
      if (!merged || merged === ours) continue;
      const before = storage.getItem(key);
      storage.setItem(key, merged);
      replaced.push([key, before]);
    }
  } catch (error) {
    for (const [key, before] of replaced.reverse()) {
      if (before === null) storage.removeItem(key);
      else storage.setItem(key, before);
    }
    return /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "blocked";
  }
  return replaced.map(([key]) => key);
}
