// Keeps the files of one release, in a cache of its own.

/**
 * @typedef {object} Release The site writes it before this script.
 * @property {string} id
 * @property {string} assets the address of their folder
 * @property {string[]} names the assets that pages drawn on the device link to
 * @property {{ address: string, settings: import("../../../../crates/wasm/js/module.js").Settings } | null} module
 * @typedef {Record<string, { type?: string, text?: string, base64?: string, later?: string }>} Pack
 * Assets by name. A large one has only the address from which a later visit gets it.
 */

/** A CDN bills each request and each byte, so there this script holds its assets. */
export const worker = /** @type {ServiceWorkerGlobalScope & { RELEASE: Release, PACK?: Pack }} */ (
  /** @type {unknown} */ (self)
);
export const { assets, module } = worker.RELEASE;
const pack = worker.PACK ?? {};
export const SCOPE = new URL(worker.registration.scope).pathname;

/** Two sites on one host each have their own caches. */
const PREFIX = `sudolink:release:${SCOPE}:`;
const CACHE = PREFIX + worker.RELEASE.id;
/** This key is written last. */
const WHOLE = `${assets}whole`;

export const ownCache = () => caches.open(CACHE);

/** The names of other releases' caches, the oldest first. */
export const otherCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

/** Looks in this release and in the one before, which a page may still be running. */
export const kept = (/** @type {string} */ address) => caches.match(address, { ignoreVary: true });

export const isWhole = async () => Boolean(await (await ownCache()).match(WHOLE));

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  // A CDN answers for a missing file with its fallback page.
  const isFile = response.ok && !response.headers.get("content-type")?.includes("html");
  if (!isFile) throw new Error(`${address} is not served`);
  await response.clone().arrayBuffer();
  return response;
}

/** @param {Pack[string]} file */
function unpacked({ type = "", text, base64 = "" }) {
  const body = text ?? Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
  return new Response(body, { headers: { "content-type": type } });
}

/** Stores nothing unless every file has come. */
export async function keepFiles() {
  const names = worker.RELEASE.names.filter((name) => !pack[name]?.later);
  const addresses = names.map((name) => assets + name);
  const files = await Promise.all(
    names.map((name) => (pack[name] ? unpacked(pack[name]) : download(assets + name))),
  );
  // A server answers for old assets with new ones, but not for an old module. So that comes last.
  if (module) {
    addresses.push(module.address);
    files.push(await download(module.address));
  }
  const cache = await ownCache();
  await Promise.all(addresses.map((address, at) => cache.put(address, files[at])));
  await cache.put(WHOLE, new Response());
}

export async function keepLaterFiles() {
  const cache = await ownCache();
  for (const [name, { later }] of Object.entries(pack)) {
    if (later && !(await kept(assets + name)))
      await cache.put(assets + name, await download(later));
  }
}

export async function dropOldReleases() {
  for (const name of (await otherCaches()).slice(0, -1)) await caches.delete(name);
}

/**
 * A server's page links to files for one font or for classic puzzles alone. Those for all serve it too.
 * @param {Request} request
 */
export async function asset(request) {
  const general = request.url
    .replace(/-\w+\.css$/, ".css")
    .replace(/\/site\.css$/, "/variant.css")
    .replace(/\/play\.js$/, "/play-variant.js");
  return (await kept(general).catch(() => undefined)) ?? fetch(request);
}
