// Requests text from the server, and falls back to the site's WebAssembly module if that fails.

import { addressOf } from "./address.js";

const TIMEOUT_MS = 15000;

/** @typedef {typeof import("../../../crates/wasm/js/device.js")} Device */

/** `askLocally` is already set on a page that the WebAssembly module rendered. */
const page = /** @type {{ askLocally?: Device["ask"] }} */ (globalThis);

/**
 * Loads the fallback. Only a CDN or a static host serves this file.
 * @returns {Promise<Device>}
 */
export const device = () => import(addressOf("/static/device.js"));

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

/** Most requests never return a whole page, so one must be the CDN's fallback page. */
const isNoPage = (/** @type {string} */ text) => !text.startsWith("<!");

/** @type {(address: string, isAnswer: typeof isNoPage) => Promise<string | undefined>} */
async function askServer(address, isAnswer) {
  const response = await fetch(address);
  const text = await response.text();
  return response.ok && isAnswer(text) ? text : undefined;
}

/** @param {string} address */
async function askDevice(address) {
  const { ask } = await device();
  const text = await ask(address);
  // Skip the server from now on, or each later request would wait for it to time out.
  if (text) page.askLocally = ask;
  return text;
}

/**
 * Returns the body of a successful response, or undefined.
 * @param {string} address
 * @param {typeof isNoPage} [isAnswer] tells the server's answer from the fallback page
 * @returns {Promise<string | undefined>}
 */
export async function ask(address, isAnswer = isNoPage) {
  if (page.askLocally) return withTimeout(page.askLocally(address));
  // The module is a long download on a slow line.
  return (
    (await withTimeout(askServer(address, isAnswer))) ??
    withTimeout(askDevice(address), 6 * TIMEOUT_MS)
  );
}
