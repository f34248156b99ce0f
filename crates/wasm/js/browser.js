// The site in a browser, from the files beside this one.

import { SiteModule } from "./module.js";

/** @param {string} name */
async function fetchBeside(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} was answered with ${response.status}`);
  return response;
}

async function load() {
  const [code, settings] = await Promise.all([
    // Streaming compilation would need the host to send the right media type.
    fetchBeside("site.wasm").then((response) => response.arrayBuffer()),
    fetchBeside("settings.json").then((response) => response.json()),
  ]);
  const { instance } = await WebAssembly.instantiate(code);
  const site = new SiteModule(instance).configure(settings);
  const { origin } = new URL(import.meta.url);

  return (/** @type {{ pathname: string, search: string }} */ { pathname, search }) =>
    site.respond(settings.variables.SUDOLINK_ORIGIN ?? origin, {
      path: pathname,
      query: search.slice(1),
    });
}

/** @type {ReturnType<typeof load> | undefined} */
let loading;

/** Gives a function that answers an address as the server would. A failed load is tried again. */
export const loadSite = () =>
  (loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  }));

/**
 * Returns the body of a successful response, or undefined.
 * @param {string} address
 */
export async function textFor(address) {
  const { status, body } = (await loadSite())(new URL(address, import.meta.url));
  return status === 200 ? new TextDecoder().decode(body) : undefined;
}
