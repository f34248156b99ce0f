// The server answers if it can do so soon, since only it draws cards. Otherwise the device does.

import { fromDevice, keepPage, startSite } from "./device.js";

/** The rest of two seconds is for the device to draw the page. */
const PATIENCE_MS = 1000;
/** A server that is this slow may not answer at all, so the module starts meanwhile. */
const WARM_UP_MS = 250;
/** A redirect or a page's own request need not wait again for a server that has just failed. */
const AWAY_MS = 5000;
/** The device knows no such address, but a later release or another site on the host may. */
const LAST_PATIENCE_MS = 8000;

let awayUntil = 0;

/** @type {<T>(ms: number, promise: Promise<T>) => Promise<T | undefined>} */
const within = (ms, promise) =>
  Promise.race([promise, new Promise((resolve) => setTimeout(resolve, ms))]);

/**
 * Waits for a page's whole body, since a connection can also hang halfway.
 * @param {Request} request
 * @returns {Promise<{ response?: Response, text?: string, isSound?: boolean }>}
 */
export async function fromServer(request) {
  try {
    const response = await fetch(request);
    const isText = /html|json|svg/.test(response.headers.get("content-type") ?? "");
    const text = isText ? await response.clone().text() : "";
    // This page stands for every address in an outage, and on a static host.
    const isFallback = text.slice(0, 100).includes("<html data-fallback");
    const hasFailed = response.status >= 500 || response.status === 429;
    return { response, text, isSound: !isFallback && !hasFailed };
  } catch {
    return {};
  }
}

/** @param {FetchEvent} event */
export async function answer(event) {
  const { request } = event;
  const isKnown = (/** @type {Response | undefined} */ it) => it && it.status !== 404;
  const atOnce = Date.now() < awayUntil ? await fromDevice(request.url) : undefined;
  if (atOnce && isKnown(atOnce)) return atOnce;

  const asked = fromServer(request);
  within(WARM_UP_MS, asked).then(async (it) => it ?? (await startSite().catch(() => {})));
  const early = await within(PATIENCE_MS, asked);
  if (early?.response && early.isSound) {
    event.waitUntil(keepPage(early.response, early.text ?? "").catch(() => {}));
    return early.response;
  }
  // A request that fails at once costs no time, so the next one tries the server again.
  if (!early || early.response) awayUntil = Date.now() + AWAY_MS;
  const own = await fromDevice(request.url);
  if (own && isKnown(own)) return own;
  const isPage = own && request.mode === "navigate";
  const late = await (isPage ? within(LAST_PATIENCE_MS, asked) : asked);
  if (late?.response && late.isSound) return late.response;
  return own ?? late?.response ?? Response.error();
}
