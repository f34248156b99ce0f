// Where a game's page leads on to: within its set if it is in one, and else where the site says.

import { addressOf } from "../address.js";
import { RESULT_KEY } from "../game/results.js";
import { placeInSet } from "../game/sets.js";
import { anchor, element, find, translate } from "../page.js";

/** An embed has none. */
const another = find(".another");

/**
 * Shows the puzzle's place in its set. Returns a function that gives the finish's one way on.
 * @param {string} name the puzzle's
 * @returns {() => { label: string, href?: string } | undefined}
 */
export function offerOnward(name) {
  if (!another) return () => undefined;
  const set = placeInSet(() => localStorage, name);
  if (!set) return () => ({ label: another.dataset.label ?? "", href: another.dataset.onward });

  const { path, title, puzzles, at } = set;
  const way = (/** @type {string[] | undefined} */ next) => ({
    label: translate(next ? "next_in_set" : "back_to_set"),
    href: addressOf(next?.[1] ?? path),
  });
  const place = translate("in_set", { n: at + 1, all: puzzles.length });
  find(".heading").append(
    anchor(addressOf(path), "apart in-set", place, element("bdi", "", title)),
  );
  const ways = [way(undefined), ...puzzles.slice(at + 1, at + 2).map(way)];
  another.append(...ways.map((it) => anchor(it.href, "", it.label)));
  const isOpen = (/** @type {string[]} */ it) =>
    it[0] !== name && !localStorage[RESULT_KEY + it[0]];
  return () => way([...puzzles.slice(at), ...puzzles].find(isOpen));
}
