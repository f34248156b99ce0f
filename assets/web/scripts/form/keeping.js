// Keeps the draft through a reload, Back, a change of language and a visit to another page.

const LATEST = "sudolink:draft";
const CARRIED = "sudolink:carried-draft";
const PICTURE = "sudolink:picture";

/** @typedef {Pick<import("./state.js").FormState, "draft" | "earlier" | "cursor" | "trail">} Kept */

/**
 * Storage may be blocked or full, and a browser limits how often the history is written.
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {Kept} state */
const written = ({ draft, earlier, cursor, trail }) =>
  JSON.stringify({ draft, earlier: earlier.slice(-3), cursor, trail });

/**
 * The history's entry is for a return to this page, and the tab's storage for the next blank form.
 * @param {Kept} state
 * @param {boolean} isForBlankForms
 */
export function keepDraft(state, isForBlankForms) {
  const form = written(state);
  if (history.state?.form !== form) attempt(() => history.replaceState({ form }, ""));
  if (isForBlankForms) attempt(() => sessionStorage.setItem(LATEST, form));
}

/** Its link is made, so the next form starts blank. Back still finds it in the history. */
export const retireDraft = () => attempt(() => sessionStorage.removeItem(LATEST));

/**
 * For the same page in another language, which is about to replace this one.
 * @param {Kept} state
 */
export const carryDraft = (state) => attempt(() => sessionStorage.setItem(CARRIED, written(state)));

/**
 * @param {boolean} isFormBlank
 * @returns {Kept | undefined}
 */
export function keptDraft(isFormBlank) {
  const carried = attempt(() => sessionStorage.getItem(CARRIED));
  attempt(() => sessionStorage.removeItem(CARRIED));
  const latest = isFormBlank && attempt(() => sessionStorage.getItem(LATEST));
  const kept = attempt(() => JSON.parse(carried ?? history.state?.form ?? latest));
  return kept?.draft ? kept : undefined;
}

/**
 * Only the latest scan's straightened picture is kept.
 * @param {number} id
 * @param {string} url
 */
export const keepPicture = (id, url) =>
  attempt(() => sessionStorage.setItem(PICTURE, `${id} ${url}`));

/** @param {number} id */
export function keptPicture(id) {
  const [keptId, url] = attempt(() => sessionStorage.getItem(PICTURE))?.split(" ") ?? [];
  return Number(keptId) === id ? url : undefined;
}
