// Keeps one draft for each puzzle that the editor was opened with, so that none replaces another.

import { drawnMarks, isDraft, readDraft, writeDraft } from "./draft.js";
import { TOOLS } from "./tools.js";

const PREFIX = "sudolink:editor:";
const VERSION = 1;
const SAVED_UNDOS = 40;
/** Drafts whose links are made, or that were started over, are kept only for Back and Undo. */
const MOST_FINISHED = 5;

/**
 * @typedef {object} Saved
 * @property {number} version
 * @property {string} draft
 * @property {string[]} past
 * @property {string[]} future
 * @property {string} tool
 * @property {Record<string, string>} fields The title, author and look, where they were changed.
 * @property {boolean} isSent Whether its link has been made.
 * @property {string} route
 * @property {number} saved
 */

/** @typedef {() => Storage} Store Even naming a storage throws where it is blocked. */

/**
 * @param {string | null} text
 * @returns {Saved | undefined}
 */
function parse(text) {
  try {
    const saved = JSON.parse(text ?? "");
    const isSound = [saved.draft, ...saved.past, ...saved.future].every(isDraft);
    return saved.version === VERSION && isSound && saved.fields ? saved : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} start The text of the draft that the page opens with. */
export const keyOf = (start) => PREFIX + start;

/** @type {(store: Store, start: string) => Saved | undefined} */
export function load(store, start) {
  try {
    return parse(store().getItem(keyOf(start)));
  } catch {
    return undefined;
  }
}

/**
 * @param {import("./state.js").State} state
 * @param {Saved} saved
 */
export function restore(state, { draft, past, future, tool }) {
  Object.assign(state, {
    draft: readDraft(draft),
    past: past.map(readDraft),
    future: future.map(readDraft),
    tool: Object.hasOwn(TOOLS, tool) ? tool : state.tool,
    cursor: 0,
    stroke: [],
    way: [],
    selected: undefined,
    typed: "",
  });
}

/**
 * Returns whether it worked. A later release's draft is never overwritten.
 * @param {Store} store
 * @param {string} start
 * @param {import("./state.js").State} state
 * @param {Pick<Saved, "fields" | "isSent" | "route">} rest
 */
export function save(store, start, { draft, past, future, tool }, rest) {
  const [earlier, later] = [past, future].map((it) => it.slice(-SAVED_UNDOS).map(writeDraft));
  const drafts = { draft: writeDraft(draft), past: earlier, future: later };
  try {
    const version = store()
      .getItem(keyOf(start))
      ?.match(/"version":(\d+)/)?.[1];
    if (Number(version) > VERSION) return false;
    const saved = { version: VERSION, ...drafts, tool, ...rest, saved: Date.now() };
    store().setItem(keyOf(start), JSON.stringify(saved));
    return true;
  } catch {
    return false;
  }
}

/**
 * The unfinished drafts of other pages, newest first. It also deletes the oldest finished ones.
 * @param {Store} store
 * @param {string} start
 * @returns {Saved[]}
 */
export function otherDrafts(store, start) {
  try {
    const keys = Array.from({ length: store().length }, (_, at) => store().key(at) ?? "");
    const all = keys
      .filter((key) => key.startsWith(PREFIX) && key !== keyOf(start))
      .flatMap((key) => {
        const saved = parse(store().getItem(key));
        return saved ? { ...saved, key } : [];
      })
      .sort((a, b) => b.saved - a.saved);
    const finished = all.filter(
      (it) => it.isSent || keyOf(it.draft) === it.key || !drawnMarks(readDraft(it.draft)).length,
    );
    for (const { key } of finished.slice(MOST_FINISHED)) store().removeItem(key);
    return all.filter((it) => !finished.includes(it));
  } catch {
    return [];
  }
}
