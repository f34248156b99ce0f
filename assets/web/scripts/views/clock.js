// A time as the timer shows it.

/** @param {number} seconds */
export function clockText(seconds) {
  const minutes = Math.floor(seconds / 60);
  const padded = (/** @type {number} */ count) => String(Math.floor(count % 60)).padStart(2, "0");
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${start}:${padded(seconds)}`;
}
