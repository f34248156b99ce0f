// Answers for a page whose server has stopped. A worker is not bound by the page's content policy,
// which allows no WebAssembly, and leaves the page free while it loads.

import { loadSite, textFor } from "./browser.js";

/** @type {ReturnType<typeof loadSite> | undefined} */
let site;

onmessage = async ({ data, ports: [port] }) => {
  try {
    port.postMessage(textFor(await (site ??= loadSite()), data));
  } catch {
    site = undefined;
    port.postMessage(undefined);
  }
};
