// Asks the site to draw and judge the draft, one request at a time.

import { addressOf } from "../address.js";
import { ask } from "../request.js";
import { writeDraft } from "./draft.js";

export const MAX_URL_LENGTH = 8192;
const KEPT_ANSWERS = 40;

/**
 * @typedef {object} Answer
 * @property {import("./draft.js").Draft} draft The one that was judged. The script adds it.
 * @property {string} figures SVG.
 * @property {boolean[]} margins Whether clues stand outside the left, top, right and bottom side.
 * @property {string[]} labels Each cell's marks in words.
 * @property {number[]} undrawn The marks that the figures lack, by their places in the draft.
 * @property {number[]} clashes
 * @property {number[]} differing
 * @property {number[]} gaps The cells that seem to lack a cage, a sum or the rest of their region.
 * @property {number[]} suspects The mark that is refused, or all whose removal helps.
 * @property {boolean} isRefused Whether no link can hold the draft.
 * @property {string} tone
 * @property {string} words HTML.
 */

/**
 * @param {Answer} first
 * @param {() => import("./draft.js").Draft} current
 * @param {() => void} onChange
 */
export function judgeOf(first, current, onChange) {
  const known = new Map([[writeDraft(first.draft), first]]);
  let timeout = 0;
  /** @type {Promise<void> | undefined} */
  let running;

  async function run() {
    for (let text; !known.has((text = writeDraft(current())));) {
      const draft = current();
      const address = addressOf(`/new?draft=${text}&ui=${document.documentElement.lang}&preview`);
      const fits = address.length <= MAX_URL_LENGTH;
      const json = fits ? await ask(address) : undefined;
      if (!json) return void (judge.failure = fits ? "failed" : "too_many");
      judge.answer = { ...JSON.parse(json), draft };
      known.set(text, judge.answer);
      if (known.size > KEPT_ANSWERS) known.delete([...known.keys()][0]);
      // A draft that has changed meanwhile waits for its own pause.
      if (timeout) return;
    }
  }

  const judge = {
    /** The latest, which may be for an earlier draft. */
    answer: first,
    failure: "",
    isCurrent: () => writeDraft(judge.answer.draft) === writeDraft(current()),
    /** Resolves once the draft is judged, or that has failed. */
    async now() {
      clearTimeout(timeout);
      [timeout, judge.failure] = [0, ""];
      await (running ??= run().finally(() => (running = undefined)));
      judge.answer = known.get(writeDraft(current())) ?? judge.answer;
      onChange();
    },
    /** @param {number} pause */
    after(pause) {
      clearTimeout(timeout);
      judge.failure = "";
      // Undo and redo come back to drafts that are judged already.
      if (pause < 500) judge.answer = known.get(writeDraft(current())) ?? judge.answer;
      timeout = judge.isCurrent() ? 0 : setTimeout(judge.now, pause);
    },
  };
  return judge;
}

/**
 * The mark that the verdict names, if it points to one alone.
 * @param {Answer} answer
 */
export const soleSuspect = ({ suspects }) => (suspects.length === 1 ? suspects[0] : -1);

/** @typedef {ReturnType<typeof judgeOf>} Judge */
