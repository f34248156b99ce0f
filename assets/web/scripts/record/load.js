// Gathers every result: those that are stored, those of games that an earlier release saved, and
// those that found the store full.

import { addressOf } from "../address.js";
import { gameNames } from "../game/library.js";
import { RESULT_KEY, addResult, readResult, resultOf, storedResults } from "../game/results.js";
import { attempt, readByName } from "../game/saved.js";
import { ask } from "../request.js";

/** @typedef {import("../game/results.js").Result} Result */

/** A cache has room of its own, far more than local storage has. */
const OVERFLOW = "sudolink:overflow";
const storage = () => localStorage;

/** @type {Record<string, Promise<Document>>} */
const embeds = {};

/**
 * Only the site can draw a variant or rate a puzzle. The page is empty if it does not answer.
 * @param {string} path
 */
export const embedOf = (path) =>
  (embeds[path] ??= ask(addressOf(`${path}/embed`.replace("//", "/")), (it) =>
    it.includes("data-about"),
  ).then((html = "") => new DOMParser().parseFromString(html, "text/html")));

/** @type {(page: Document) => import("../game/saved.js").About | undefined} */
export const aboutIn = (page) =>
  attempt(() => JSON.parse(page.querySelector("main")?.dataset.about ?? ""));

/** @param {Result} result */
export const keepInOverflow = (result) =>
  attempt(() => caches.open(OVERFLOW))
    ?.then((cache) => cache.put(`/${result.name}`, new Response(JSON.stringify(result))))
    .catch(() => {});

/** Moves them into storage where there is room by now. */
async function overflowing() {
  if (!(await caches.has(OVERFLOW))) return [];
  const cache = await caches.open(OVERFLOW);
  const results = [];
  for (const key of await cache.keys()) {
    const result = readResult(await (await cache.match(key))?.text());
    if (!result) continue;
    results.push(result);
    attempt(() => (addResult(storage(), result), cache.delete(key)));
  }
  return results;
}

/**
 * Calls `show` at once, and again whenever more is known.
 * @param {(results: Result[]) => void} [show]
 */
export async function loadResults(show) {
  const results = new Map(storedResults(storage).map((it) => [it.name, it]));
  for (const name of gameNames(storage).filter((it) => !results.has(it))) {
    const game = readByName(storage(), name);
    const result = game && resultOf(name, game.state, game.listing);
    if (result) results.set(name, result);
    attempt(() => addResult(storage(), result));
  }
  const all = () => [...results.values()].sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
  show?.(all());
  for (const result of await overflowing().catch(() => [])) {
    if (!results.has(result.name)) results.set(result.name, result);
  }
  show?.(all());
  for (const result of all().filter((it) => !it.about)) {
    result.about = aboutIn(await embedOf(result.path));
    if (!result.about) continue;
    attempt(() => storage().setItem(RESULT_KEY + result.name, JSON.stringify(result)));
    show?.(all());
  }
}
