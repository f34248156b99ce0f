// The visitor's settings, which apply to every puzzle.

/** @typedef {typeof DEFAULT_SETTINGS} Settings */

export const DEFAULT_SETTINGS = {
  timer: true,
  clashes: true,
  highlight: true,
  moreKeys: false,
  letters: true,
  digitFirst: false,
  autoCheck: false,
  // An empty value means that the link's own choice is used.
  language: "",
  theme: "",
  font: "",
};

export const SETTINGS_KEY = "sudolink:settings";

/**
 * @param {() => Storage} storage
 * @returns {Settings}
 */
export function loadSettings(storage) {
  try {
    return { ...DEFAULT_SETTINGS, ...JSON.parse(storage().getItem(SETTINGS_KEY) ?? "{}") };
  } catch {
    return { ...DEFAULT_SETTINGS };
  }
}

/**
 * Saves one choice, and leaves the others as any tab has set them.
 * @param {() => Storage} storage
 * @param {string} name
 * @param {boolean | string} value
 */
export function saveSetting(storage, name, value) {
  try {
    storage().setItem(SETTINGS_KEY, JSON.stringify({ ...loadSettings(storage), [name]: value }));
  } catch {
    // The choice then lasts as long as the page.
  }
}
