// Answers requests in the browser when the server fails after it has sent the page.

import { textFor } from "./browser.js";

/** @type {Worker | undefined} */
let worker;

/**
 * A worker is not bound by the page's content policy, which allows no WebAssembly.
 * @param {string} address
 * @returns {Promise<string | undefined>}
 */
const askWorker = (address) =>
  new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = () => reject((worker = undefined));
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(address, [port2]);
  });

/** A sandboxed frame can start no worker, so an embed's policy does allow WebAssembly. */
export const ask = origin === "null" ? textFor : askWorker;

/** Replaces the Share dialog's pictures with inline ones, which need no server. */
export async function inlinePictures() {
  const page = new DOMParser().parseFromString((await ask(location.pathname)) ?? "", "text/html");
  const pictures = page.querySelector("#share .pictures");
  if (!pictures) return;
  document.querySelector("#share .pictures")?.replaceWith(pictures);
  const card = /** @type {HTMLImageElement | null} */ (document.querySelector("#share .card"));
  if (!card?.naturalWidth) card?.remove();
}
