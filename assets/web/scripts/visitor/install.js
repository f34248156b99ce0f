// Makes the site an app that needs no network.

import { addressOf, assetAddress } from "../address.js";
import { addLink, find } from "../page.js";

/** It starts a download of the whole release, so a first view must not call it. */
export async function keepOffline() {
  if (!find("[rel=manifest]")) addLink("manifest", assetAddress("manifest.json"));
  try {
    await navigator.serviceWorker.register(addressOf("/static-worker.js"));
  } catch {
    // Without a service worker, pages come from the network.
  }
}

/** Asks the browser not to delete what is stored. Firefox asks the visitor. */
export const keepStorage = () => navigator.storage?.persist?.().catch(() => false);
