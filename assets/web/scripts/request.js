// Asks the site a question: its server, or else its WebAssembly module, on this device.

const TIMEOUT_MS = 15000;

/** @typedef {typeof import("../../../crates/wasm/js/device.js")} Device */

/** A page that the module has drawn starts with `askLocally`. */
const page = /** @type {{ askLocally?: Device["ask"] }} */ (globalThis);

/**
 * A CDN has it, where there is one.
 * @returns {Promise<Device>}
 */
// @ts-expect-error It is no part of this script.
export const device = () => import("/static/device.js");

/**
 * @template T
 * @param {Promise<T>} answer
 * @returns {Promise<T | undefined>} nothing if it fails or is late
 */
export const withTimeout = (answer, ms = TIMEOUT_MS) =>
  new Promise((resolve) => {
    answer.then(resolve, () => resolve(undefined));
    setTimeout(resolve, ms);
  });

/** @param {string} address */
async function askServer(address) {
  const response = await fetch(address);
  const text = await response.text();
  // No question's answer is a whole page, but a CDN sends one in place of an error.
  return response.ok && !text.startsWith("<!") ? text : undefined;
}

/** @param {string} address */
async function askDevice(address) {
  const { ask } = await device();
  const text = await ask(address);
  // A server that hangs would make each later question wait too.
  if (text) page.askLocally = ask;
  return text;
}

/**
 * The text of a good answer, or nothing.
 * @param {string} address
 * @returns {Promise<string | undefined>}
 */
export async function ask(address) {
  if (page.askLocally) return withTimeout(page.askLocally(address));
  // The module is a long download on a slow line.
  return (await withTimeout(askServer(address))) ?? withTimeout(askDevice(address), 6 * TIMEOUT_MS);
}
