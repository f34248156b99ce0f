// Lets the site work with no network. docs/developing/offline.md gives the rules.

import { answer, fromServer } from "./answer.js";
import { fromDevice, keepPage, pagesToKeep } from "./device.js";
import {
  SCOPE,
  asset,
  dropOldReleases,
  isWhole,
  keepFiles,
  keepLaterFiles,
  module,
  worker,
} from "./release.js";
import { receive } from "./shared.js";

/** The device draws no PNG, and the fallback's own files are not its business. */
const SERVER_ONLY = /^\/static[/-]|\.(png|ico|atom)$/;

async function keepRelease() {
  await keepFiles();
  if (module) {
    // The last worker stays unless this one can draw a page.
    if (!(await fromDevice(SCOPE))?.ok) throw new Error("the module does not run");
    return;
  }
  for (const url of await pagesToKeep()) {
    // The browser's cache may hold the last release's page.
    const {
      response,
      text = "",
      isSound,
    } = await fromServer(new Request(url, { cache: "no-cache" }));
    if (response && isSound) await keepPage(response, text);
  }
}

/** @type {Promise<void> | undefined} */
let mending;

/** Gets what is missing. A browser that is short of room may delete a cache and leave its worker. */
const mend = () =>
  (mending ??= isWhole()
    .then((it) => (it ? undefined : keepRelease()))
    .then(keepLaterFiles)
    .catch(() => {})
    .finally(() => (mending = undefined)));

// Each page names its own release's files, so a new worker need not wait for open pages to close.
worker.addEventListener("install", (event) =>
  event.waitUntil(keepRelease().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([dropOldReleases(), worker.clients.claim()])),
);

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(worker.registration.scope)) return;
  const route = new URL(request.url).pathname.slice(SCOPE.length - 1);
  if (request.method === "POST" && route === "/new") return event.respondWith(receive(request));
  if (request.method !== "GET" || request.destination === "iframe") return;
  if (route.startsWith("/assets/")) return event.respondWith(asset(request));
  const isPage = request.mode === "navigate";
  if (isPage) event.waitUntil(mend());
  if ((isPage || module) && !SERVER_ONLY.test(route)) event.respondWith(answer(event));
});
