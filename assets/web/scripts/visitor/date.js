// The visitor's own date, which no server knows.

/** As an address holds it: `2026-12-25`. */
export function localDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

/**
 * The path under `/daily` that means today, with the date written in.
 * @param {string} path
 */
export const withLocalDate = (path) => path.replace(/^\/[^/]*/, `/daily/${localDate()}`);

/**
 * Words a date for the page's language.
 * @param {HTMLTimeElement} time
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function formatDate(time, parts) {
  const { lang } = document.documentElement;
  // The browser's own tag knows whether the day or the month comes first.
  const tag = navigator.languages.find((it) => it.startsWith(`${lang}-`)) ?? lang;
  const options = { ...parts, timeZone: "UTC", calendar: "gregory" };
  time.textContent = new Date(time.dateTime).toLocaleDateString(tag, options);
}
