// Days as addresses write them: `2026-12-25`.

/** @param {number} time in milliseconds since 1970 */
const utcDate = (time) => new Date(time).toISOString().slice(0, 10);

/** The visitor's own date, which no server knows. */
export const localDate = (time = Date.now()) =>
  utcDate(time - new Date(time).getTimezoneOffset() * 60000);

/** @type {(day: string, days: number) => string} */
export const addDays = (day, days) => utcDate(Date.parse(day) + days * 86400000);
